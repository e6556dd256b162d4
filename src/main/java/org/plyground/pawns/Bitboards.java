package org.plyground.pawns;

/**
 * Sets of squares, seen from the side to move, whose pawns start on row 0 and go up. A smaller
 * board takes the bottom left corner.
 *
 * <pre>
 *   row 2   16 17 18 .. 23
 *   row 1    8  9 10 .. 15
 *   row 0    0  1  2 ..  7
 * </pre>
 */
final class Bitboards {
  static final long HOME_ROW = 0xFF;
  static final long LEFT_FILE = 0x0101010101010101L;
  static final long RIGHT_FILE = LEFT_FILE << 7;

  private Bitboards() {}

  static long left(long squares) {
    return (squares & ~LEFT_FILE) >>> 1;
  }

  static long right(long squares) {
    return (squares & ~RIGHT_FILE) << 1;
  }

  /** The squares next to these on the same row. */
  static long beside(long squares) {
    return left(squares) | right(squares);
  }

  /** The squares as the opponent sees them. Files keep their places. */
  static long turn(long squares, int rows) {
    return Long.reverseBytes(squares) >>> 64 - 8 * rows;
  }

  /** The squares with left and right swapped. */
  static long mirror(long squares, int columns) {
    long s = (squares >>> 1 & 0x5555555555555555L) | (squares & 0x5555555555555555L) << 1;
    s = (s >>> 2 & 0x3333333333333333L) | (s & 0x3333333333333333L) << 2;
    s = (s >>> 4 & 0x0F0F0F0F0F0F0F0FL) | (s & 0x0F0F0F0F0F0F0F0FL) << 4;
    return s >>> 8 - columns;
  }
}
