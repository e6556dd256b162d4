package org.plyground.ui.tree;

import java.awt.geom.Rectangle2D;
import java.util.function.Function;
import javax.swing.JCheckBox;
import javax.swing.JPanel;
import org.plyground.draw.tree.Look;
import org.plyground.draw.tree.TreeLayout;
import org.plyground.draw.tree.TreePicture;
import org.plyground.tree.Node;

/** A search tree in a viewport. One that is too wide to read starts folded to one line of play. */
final class TreePane {
  private static final double WIDEST_UNFOLDED = 1500;

  private final Exhibit exhibit;
  private final Viewport viewport;
  private final JCheckBox fold = new JCheckBox("Fold");
  private TreeLayout layout;
  private Runnable again = () -> {};

  TreePane(String name, Exhibit exhibit) {
    this.exhibit = exhibit;
    viewport = new Viewport(name);
    layout = exhibit.whole();
    fold.setSelected(layout.width() > WIDEST_UNFOLDED);
    fold.setToolTipText("Show only the branches along the line to the present node");
    fold.addActionListener(event -> {
      again.run();
      viewport.reset();
    });
  }

  Viewport viewport() {
    return viewport;
  }

  TreeLayout layout() {
    return layout;
  }

  boolean isFolded() {
    return fold.isSelected();
  }

  JPanel buttons() {
    JPanel buttons = viewport.zoomButtons();
    if (fold.isSelected()) {
      buttons.add(fold, 0);
    }
    return buttons;
  }

  /** Shows the tree with a node in view and, if there is room, another: the node or its child. */
  void show(Function<Node, Look> looks, Node node, Node also) {
    again = () -> show(looks, node, also);
    TreeLayout shown = fold.isSelected() ? exhibit.folded().openedTo(node) : exhibit.whole();
    layout = shown;
    Rectangle2D part = shown.bounds(node);
    viewport.show(
        inks -> new TreePicture(exhibit.solution(), shown, looks, inks),
        part,
        part.createUnion(shown.bounds(also)));
  }
}
