package org.plyground.sim;

import java.util.Optional;
import java.util.function.LongBinaryOperator;
import org.plyground.game.Position;
import org.plyground.solve.Hints;
import org.plyground.solve.Scout;

/** What the solver may know about Sim. */
record SimHints(SimRules rules) implements Hints {
  /** Ramsey's theorem: two colours on six dots always hold a triangle of one. */
  private static final int NO_DRAW_FROM = 6;

  private static final int MOST_DOTS_WITH_KEYS = 8;

  /** Seven bits, read as digits in base three. */
  private static final long[] TERNARY = new long[128];

  static {
    for (int bits = 1; bits < TERNARY.length; bits++) {
      TERNARY[bits] = 3 * TERNARY[bits >> 1] + (bits & 1);
    }
  }

  @Override
  public boolean canDraw() {
    return rules.dots() < NO_DRAW_FROM;
  }

  @Override
  public Scout newScout() {
    return canDraw() ? Hints.super.newScout() : new SimScout(rules, SimScout.TUNED);
  }

  /** Each colour that can still take a line multiplies the count; renaming dots divides it. */
  @Override
  public double estimate(Position root) {
    long free = rules.free(root.a(), root.b());
    long mover = free & ~Lines.closing(root.a());
    long other = free & ~Lines.closing(root.b());
    double renamings = Math.pow(0.3, Long.bitCount(root.a() | root.b()));
    for (int dot = 2; dot <= rules.dots(); dot++) {
      renamings *= dot;
    }
    return Math.pow(2.58, Long.bitCount(mover & other))
        * Math.pow(1.7, Long.bitCount(mover ^ other))
        / (1 + renamings);
  }

  @Override
  public Optional<LongBinaryOperator> keys(Position root) {
    return rules.dots() <= MOST_DOTS_WITH_KEYS
        ? Optional.of((mover, other) -> ternary(mover) + 2 * ternary(other))
        : Optional.empty();
  }

  private static long ternary(long lines) {
    long number = 0;
    for (int shift = 21; shift >= 0; shift -= 7) {
      number = number * 2187 + TERNARY[(int) (lines >>> shift) & 127];
    }
    return number;
  }
}
