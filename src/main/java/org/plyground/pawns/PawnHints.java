package org.plyground.pawns;

import java.util.Optional;
import java.util.function.LongBinaryOperator;
import org.plyground.game.Position;
import org.plyground.solve.Hints;
import org.plyground.solve.Scout;

/** What the solver may know about the pawn game. */
record PawnHints(PawnRules rules) implements Hints {
  @Override
  public boolean canDraw() {
    return false;
  }

  @Override
  public Scout newScout() {
    return new PawnScout(rules);
  }

  /** Each pawn multiplies the count by the squares ahead of it, and a little more for captures. */
  @Override
  public double estimate(Position root) {
    return spread(root.a()) * spread(Bitboards.turn(root.b(), rules.rows())) / 7;
  }

  private double spread(long pawns) {
    double product = 1;
    for (long rest = pawns; rest != 0; rest &= rest - 1) {
      product *= rules.rows() - Long.numberOfTrailingZeros(rest) / 8 - 0.2;
    }
    return product;
  }

  @Override
  public Optional<LongBinaryOperator> keys(Position root) {
    return PawnKeys.upTo(Math.max(Long.bitCount(root.a()), Long.bitCount(root.b())), rules);
  }
}
