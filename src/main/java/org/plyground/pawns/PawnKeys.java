package org.plyground.pawns;

import java.util.Optional;
import java.util.function.LongBinaryOperator;

/**
 * Numbers unfinished positions by ranking each side's set of squares in the combinatorial number
 * system, smaller sets first.
 */
final class PawnKeys implements LongBinaryOperator {
  private static final int RANK_BITS = 26;
  private static final long[][] CHOOSE = new long[64][Pawns.MOST + 1];

  static {
    for (int n = 0; n < CHOOSE.length; n++) {
      CHOOSE[n][0] = 1;
      for (int k = 1; n > 0 && k <= Pawns.MOST; k++) {
        CHOOSE[n][k] = CHOOSE[n - 1][k - 1] + CHOOSE[n - 1][k];
      }
    }
  }

  /** What a side's pawn adds to its rank, by how many come before it and by its bit. */
  private final long[] worth = new long[Pawns.MOST * 64];

  private PawnKeys(int squares, int columns) {
    for (int before = 0; before < Pawns.MOST; before++) {
      for (int square = 0; square < squares; square++) {
        int bit = square / columns * 8 + square % columns;
        worth[before * 64 + bit] = CHOOSE[squares][before] + CHOOSE[square][before + 1];
      }
    }
  }

  /** Keys for positions with at most this many pawns a side, if their ranks are small enough. */
  static Optional<LongBinaryOperator> upTo(int pawns, PawnRules rules) {
    int squares = (rules.rows() - 1) * rules.columns();
    long sets = 0;
    for (int k = 0; k <= pawns; k++) {
      sets += CHOOSE[squares][k];
    }
    return sets >> RANK_BITS == 0
        ? Optional.of(new PawnKeys(squares, rules.columns()))
        : Optional.empty();
  }

  /** Negative for a position that has too many pawns for a key. */
  @Override
  public long applyAsLong(long mover, long other) {
    long high = rank(mover);
    long low = rank(other >>> 8);
    return (high | low) >> RANK_BITS == 0 ? high << RANK_BITS | low : -1;
  }

  private long rank(long pawns) {
    long rank = 0;
    int row = 0;
    for (long rest = pawns; rest != 0; rest &= rest - 1, row += 64) {
      rank += worth[row + Long.numberOfTrailingZeros(rest)];
    }
    return rank;
  }
}
