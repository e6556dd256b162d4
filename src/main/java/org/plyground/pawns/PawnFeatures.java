package org.plyground.pawns;

/**
 * What the {@link Network} sees: one feature for each pawn. It tells the pawn's side, its steps to
 * the far row, what is ahead on its file, and the nearest enemy and friend on each flank. None of
 * that depends on the size of the board or on left and right, so one network serves every board.
 */
final class PawnFeatures {
  static final int MOST = 2 * Pawns.MOST;

  private static final int ROWS = Pawns.MOST - 1;

  /** None, or one to four or more rows ahead. */
  private static final int DISTANCES = 5;

  /** The distance of an enemy on the pawn's own file, or else that a friend is in the way. */
  private static final int FRONTS = DISTANCES + 1;

  private static final int FLANKS = DISTANCES * Friend.values().length;
  private static final int FLANK_PAIRS = FLANKS * (FLANKS + 1) / 2;

  static final int COUNT = 2 * ROWS * FRONTS * FLANK_PAIRS;

  private enum Friend {
    NONE,
    GUARDING,
    LEVEL,
    BEHIND,
    AHEAD
  }

  // By a pawn's row and the eight bits of a file.
  private static final byte[] DISTANCE = new byte[8 << 8];
  private static final byte[] FRIEND = new byte[8 << 8];

  // By two flanks, in either order.
  private static final short[] PAIR = new short[32 << 5];

  static {
    for (int i = 0; i < DISTANCE.length; i++) {
      int row = i >> 8;
      int file = i & 255;
      int ahead = file >> row + 1;
      DISTANCE[i] = (byte)
          (ahead == 0 ? 0 : Math.min(DISTANCES - 1, 1 + Integer.numberOfTrailingZeros(ahead)));
      FRIEND[i] = (byte) (DISTANCES * friend(row, file).ordinal());
    }
    for (int one = 0; one < FLANKS; one++) {
      for (int other = 0; other <= one; other++) {
        PAIR[one << 5 | other] = (short) (one * (one + 1) / 2 + other);
        PAIR[other << 5 | one] = PAIR[one << 5 | other];
      }
    }
  }

  private PawnFeatures() {}

  private static Friend friend(int row, int file) {
    if ((file << 1 >> row & 1) != 0) {
      return Friend.GUARDING;
    }
    if ((file >> row & 1) != 0) {
      return Friend.LEVEL;
    }
    if ((file & (1 << row) - 1) != 0) {
      return Friend.BEHIND;
    }
    return file != 0 ? Friend.AHEAD : Friend.NONE;
  }

  /** Lists the features of an unfinished position, and returns how many there are. */
  static int list(long mover, long other, int rows, int[] out) {
    // Each side is seen with its far row at the top of a full board.
    int lift = 8 * (Pawns.MOST - rows);
    int count = listSide(byFiles(mover << lift), byFiles(other << lift), 0, out, 0);
    return listSide(
        byFiles(Long.reverseBytes(other)), byFiles(Long.reverseBytes(mover)), ROWS, out, count);
  }

  private static int listSide(long own, long enemy, int firstRow, int[] out, int start) {
    int count = start;
    for (long rest = own; rest != 0; rest &= rest - 1) {
      int bit = Long.numberOfTrailingZeros(rest);
      int left = DISTANCE[view(enemy << 8, bit)] + FRIEND[view(own << 8, bit)];
      int right = DISTANCE[view(enemy >>> 8, bit)] + FRIEND[view(own >>> 8, bit)];
      int toEnemy = DISTANCE[view(enemy, bit)];
      int toFriend = DISTANCE[view(own, bit)];
      int front = toFriend != 0 && (toEnemy == 0 || toFriend <= toEnemy) ? DISTANCES : toEnemy;
      out[count++] =
          ((firstRow + (bit & 7)) * FRONTS + front) * FLANK_PAIRS + PAIR[left << 5 | right];
    }
    return count;
  }

  /** A bit's row, and the file that it is on. */
  private static int view(long files, int bit) {
    return (bit & 7) << 8 | (int) (files >>> (bit & 56)) & 255;
  }

  /** Transposes a board, so that each byte is a file. */
  private static long byFiles(long squares) {
    return swap(
        swap(swap(squares, 0x00AA00AA00AA00AAL, 7), 0x0000CCCC0000CCCCL, 14), 0xF0F0F0F0L, 28);
  }

  private static long swap(long bits, long mask, int distance) {
    long differences = (bits ^ bits >>> distance) & mask;
    return bits ^ differences ^ differences << distance;
  }
}
