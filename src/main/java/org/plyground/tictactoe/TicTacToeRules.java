package org.plyground.tictactoe;

import org.plyground.game.Children;
import org.plyground.game.Ending;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Rules;
import org.plyground.game.Side;
import org.plyground.game.Symmetry;

/**
 * A position's words are the mover's squares and the opponent's, a bit each in reading order, so an
 * octal digit is a row. A move is a square.
 */
final class TicTacToeRules implements Rules {
  static final int[] LINES = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

  private static final int BOARD = 0777;
  private static final Ending THREE = new Ending(Result.LOSS, "{winner} made three in a row");
  private static final Ending FULL = new Ending(Result.DRAW, "the board is full");

  /** The squares that are part of three in a row. */
  static int completed(long squares) {
    int completed = 0;
    for (int line : LINES) {
      completed |= (squares & line) == line ? line : 0;
    }
    return completed;
  }

  @Override
  public Position start() {
    return new Position(0, 0, Side.FIRST);
  }

  @Override
  public void expand(long mover, long other, Children out) {
    out.count = 0;
    if (completed(other) != 0) {
      return;
    }
    for (long free = BOARD & ~(mover | other); free != 0; free &= free - 1) {
      out.add(Long.numberOfTrailingZeros(free), other, mover | free & -free);
    }
  }

  @Override
  public boolean over(long mover, long other) {
    return completed(other) != 0 || (mover | other) == BOARD;
  }

  @Override
  public Ending ending(long mover, long other) {
    return completed(other) != 0 ? THREE : FULL;
  }

  @Override
  public Symmetry newSymmetry() {
    return TicTacToeRules::preferLeastImage;
  }

  /** Mirroring and transposing in turn passes through all eight images of the square. */
  private static void preferLeastImage(Children children) {
    for (int i = 0; i < children.count; i++) {
      long image = children.a[i] << 9 | children.b[i];
      long least = image;
      for (int step = 0; step < 7; step++) {
        image = step % 2 == 0 ? swap(image, 0111111, 2) : swap(swap(image, 042042, 2), 04004, 4);
        least = Math.min(least, image);
      }
      children.a[i] = least >> 9;
      children.b[i] = least & BOARD;
    }
  }

  /** Exchanges the bits of the mask with those a distance above them. */
  private static long swap(long bits, int mask, int distance) {
    long differences = (bits >> distance ^ bits) & mask;
    return bits ^ differences ^ differences << distance;
  }
}
