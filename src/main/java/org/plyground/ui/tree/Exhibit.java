package org.plyground.ui.tree;

import org.plyground.draw.tree.TreeLayout;
import org.plyground.tree.Narrator;
import org.plyground.tree.Solution;
import org.plyground.tree.Symbols;

/** A solved tree that is laid out, which for a large one is work to keep off the event thread. */
record Exhibit(Solution solution, TreeLayout whole, TreeLayout folded) {
  private static final double NARROWEST = 600;

  Exhibit(Solution solution) {
    this(
        solution, TreeLayout.whole(solution.tree(), NARROWEST), TreeLayout.folded(solution.tree()));
  }

  Narrator narrator() {
    return new Narrator(solution, Symbols.PRINT);
  }
}
