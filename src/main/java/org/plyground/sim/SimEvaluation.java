package org.plyground.sim;

import org.plyground.search.Evaluation;

/**
 * Dots with two or more lines of one colour count against that colour, and the lines that a side
 * can still draw safely count for it.
 */
record SimEvaluation(SimRules rules) implements Evaluation {
  private static final int SAFE_LINE = 3;

  @Override
  public int score(long mover, long other) {
    long free = rules.free(mover, other);
    return worth(mover, free) - worth(other, free);
  }

  private int worth(long lines, long free) {
    int crowded = 0;
    for (int dot = 0; dot < rules.dots(); dot++) {
      crowded += Long.bitCount(lines & Lines.at(dot)) > 1 ? 1 : 0;
    }
    return SAFE_LINE * Long.bitCount(free & ~Lines.closing(lines)) - crowded;
  }
}
