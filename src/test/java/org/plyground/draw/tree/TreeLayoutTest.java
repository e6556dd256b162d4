package org.plyground.draw.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.plyground.tree.Node;
import org.plyground.tree.RandomTrees;
import org.plyground.tree.Tree;

class TreeLayoutTest {
  @Property(tries = 50, seed = "6")
  void nodesLieInsideThePictureInOrderAndApartWholeOrFolded(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Tree tree = RandomTrees.tree(random);
    Node present = tree.nodes().get(random.nextInt(tree.nodes().size()));
    for (TreeLayout layout :
        List.of(TreeLayout.whole(tree, 500), TreeLayout.folded(tree).openedTo(present))) {
      Rectangle2D frame = new Rectangle2D.Double(0, 0, layout.width(), layout.height());
      for (List<Node> row : layout.rows()) {
        double right = 0;
        for (Node node : row) {
          Rectangle2D bounds = layout.bounds(node);
          assertThat(frame.contains(bounds)).isTrue();
          assertThat(bounds.getMinX()).isGreaterThan(right);
          right = bounds.getMaxX();
        }
      }
      Rectangle2D bounds = layout.bounds(present);
      assertThat(layout.nodeAt(new Point2D.Double(bounds.getCenterX(), bounds.getCenterY())))
          .contains(present);
    }
  }
}
