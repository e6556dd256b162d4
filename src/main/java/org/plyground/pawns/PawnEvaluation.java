package org.plyground.pawns;

import static org.plyground.pawns.Bitboards.beside;
import static org.plyground.pawns.Bitboards.turn;

import org.plyground.search.Evaluation;

/** Counts pawns, how far they have come, and most of all those with no enemy left in their way. */
record PawnEvaluation(int rows) implements Evaluation {
  @Override
  public int score(long mover, long other) {
    return worth(mover, other) - worth(turn(other, rows), turn(mover, rows));
  }

  private static int worth(long own, long enemy) {
    int worth = 0;
    for (long rest = own; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      int row = square >> 3;
      long path = Bitboards.LEFT_FILE << square << 8;
      boolean passed = ((path | beside(path)) & enemy) == 0;
      worth += 10 + row + (passed ? 5 * (row + 1) : 0);
    }
    return worth;
  }
}
