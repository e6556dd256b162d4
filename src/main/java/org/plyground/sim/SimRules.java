package org.plyground.sim;

import org.plyground.game.Children;
import org.plyground.game.Ending;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Rules;
import org.plyground.game.Side;
import org.plyground.game.Symmetry;

/** A position's words are the mover's {@link Lines} and the opponent's. A move is a line's bit. */
record SimRules(int dots) implements Rules {
  private static final Ending TRIANGLE = new Ending(Result.WIN, "{loser} closed a triangle");
  private static final Ending FULL =
      new Ending(Result.DRAW, "every line is drawn, with no triangle");

  @Override
  public Position start() {
    return new Position(0, 0, Side.FIRST);
  }

  @Override
  public void expand(long mover, long other, Children out) {
    out.count = 0;
    if (Lines.hasTriangle(other)) {
      return;
    }
    for (long free = free(mover, other); free != 0; free &= free - 1) {
      out.add(Long.numberOfTrailingZeros(free), other, mover | free & -free);
    }
  }

  @Override
  public boolean over(long mover, long other) {
    return Lines.hasTriangle(other) || free(mover, other) == 0;
  }

  long free(long mover, long other) {
    return Lines.all(dots) & ~(mover | other);
  }

  @Override
  public Ending ending(long mover, long other) {
    return Lines.hasTriangle(other) ? TRIANGLE : FULL;
  }

  @Override
  public Symmetry newSymmetry() {
    return new CanonicalGraph(dots);
  }
}
