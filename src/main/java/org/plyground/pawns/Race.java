package org.plyground.pawns;

import static org.plyground.pawns.Bitboards.HOME_ROW;
import static org.plyground.pawns.Bitboards.beside;

/**
 * The proven rule that ends most searches early: a side wins if one pawn can walk straight to the
 * far row while its other pawns stand still.
 *
 * <p>The walk is played against every square that an enemy could have reached by then, so it holds
 * against any defence. That includes the defence which the usual passed-pawn rule misses: capturing
 * a bystander to get in front of the runner.
 */
final class Race {
  private Race() {}

  /** Whether the side whose pawns go up wins by running, when it moves now or after the enemy. */
  static boolean won(long own, long enemy, int rows, boolean movesNow) {
    // An enemy on the next row can be walked past, but only at once.
    long guards = beside(below(movesNow ? enemy >>> 8 : enemy));
    for (long rest = own & ~(below(own | enemy) | guards); rest != 0; rest &= rest - 1) {
      if (arrives(rest & -rest, own, enemy, rows, movesNow)) {
        return true;
      }
    }
    return false;
  }

  private static boolean arrives(long start, long own, long enemy, int rows, boolean movesNow) {
    long farRow = HOME_ROW << 8 * (rows - 1);
    long still = own ^ start;
    long runner = movesNow ? start << 8 : start;
    long reach = enemy;
    while ((runner & farRow) == 0) {
      long ahead = reach >>> 8;
      reach |= ahead & ~(still | runner) | beside(ahead) & (still | runner);
      if ((reach & (HOME_ROW | runner | runner << 8)) != 0) {
        return false;
      }
      runner <<= 8;
    }
    return true;
  }

  /** Every square below one of these on its file. */
  private static long below(long squares) {
    long below = squares >>> 8;
    below |= below >>> 8;
    below |= below >>> 16;
    return below | below >>> 32;
  }
}
