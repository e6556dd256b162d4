package org.plyground.ui.tree;

import java.awt.geom.Rectangle2D;
import java.util.function.Function;
import org.plyground.draw.Picture;
import org.plyground.draw.tree.Inks;
import org.plyground.draw.tree.Look;
import org.plyground.draw.tree.TreeLayout;
import org.plyground.draw.tree.TreePicture;
import org.plyground.tree.Narrator;
import org.plyground.tree.Node;
import org.plyground.tree.Solution;
import org.plyground.tree.Step;
import org.plyground.tree.Symbols;

/** A solved tree that is laid out, which for a large one is work to keep off the event thread. */
record Exhibit(Solution solution, TreeLayout layout) {
  private static final double NARROWEST = 600;
  private static final double CLOSE = 700;

  Exhibit(Solution solution) {
    this(solution, new TreeLayout(solution.tree(), NARROWEST));
  }

  Function<Inks, Picture> pictures(Function<Node, Look> looks) {
    return inks -> new TreePicture(solution, layout, looks, inks);
  }

  Rectangle2D root() {
    return layout.bounds(solution.tree().root());
  }

  /** What a step is about: its node and, if that is close by, the child that it took. */
  Rectangle2D around(Step step) {
    Rectangle2D node = layout.bounds(step.node());
    Rectangle2D both = node.createUnion(layout.bounds(step.child()));
    return step.kind() == Step.Kind.TAKE && both.getWidth() < CLOSE ? both : node;
  }

  Narrator narrator() {
    return new Narrator(solution, Symbols.PRINT);
  }
}
