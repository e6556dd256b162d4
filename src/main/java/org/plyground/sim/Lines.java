package org.plyground.sim;

/**
 * Sets of lines between dots. The lines from a dot to all lower dots are neighbouring bits:
 *
 * <pre>
 *   bit    0    1    2    3    4    5    6   ..
 *   line  0-1  0-2  1-2  0-3  1-3  2-3  0-4  ..
 * </pre>
 */
final class Lines {
  static final int MOST_DOTS = 10;

  private static final byte[] LOW = new byte[64];
  private static final byte[] HIGH = new byte[64];
  private static final long[] BETWEEN = new long[16 * 16];
  private static final long[] AT = new long[16];
  private static final long[] AMONG = new long[1 << MOST_DOTS];

  static {
    for (int high = 0; high < MOST_DOTS; high++) {
      for (int low = 0; low < high; low++) {
        int line = count(high) + low;
        LOW[line] = (byte) low;
        HIGH[line] = (byte) high;
        BETWEEN[16 * low + high] = 1L << line;
        BETWEEN[16 * high + low] = 1L << line;
        AT[low] |= 1L << line;
        AT[high] |= 1L << line;
      }
      for (int lower = 0; lower < 1 << high; lower++) {
        AMONG[lower | 1 << high] = AMONG[lower] | (long) lower << count(high);
      }
    }
  }

  private Lines() {}

  /** How many lines there are between this many dots. */
  static int count(int dots) {
    return dots * (dots - 1) / 2;
  }

  static long all(int dots) {
    return (1L << count(dots)) - 1;
  }

  static int low(int line) {
    return LOW[line & 63];
  }

  static int high(int line) {
    return HIGH[line & 63];
  }

  /** The set that holds only the line between two dots. */
  static long between(int u, int v) {
    return BETWEEN[(16 * u + v) & 255];
  }

  /** Every line that ends at a dot. */
  static long at(int dot) {
    return AT[dot & 15];
  }

  /** Every line that has both ends in a set of dots. */
  static long among(int dots) {
    return AMONG[dots];
  }

  /** Draws or erases a line in a graph that is kept as the set of each dot's neighbours. */
  static void toggle(int line, int[] neighbours) {
    neighbours[low(line)] ^= 1 << high(line);
    neighbours[high(line)] ^= 1 << low(line);
  }

  /** The lines that would close a triangle with two of these. */
  static long closing(long lines) {
    int[] neighbours = new int[MOST_DOTS];
    for (long rest = lines; rest != 0; rest &= rest - 1) {
      toggle(Long.numberOfTrailingZeros(rest), neighbours);
    }
    return closing(neighbours);
  }

  static long closing(int[] neighbours) {
    long closing = 0;
    for (int dots : neighbours) {
      closing |= among(dots);
    }
    return closing;
  }

  /** Whether three of these lines form a triangle, seen from its highest dot. */
  static boolean hasTriangle(long lines) {
    long closing = 0;
    for (int dot = 2; dot < MOST_DOTS; dot++) {
      closing |= among((int) (lines >>> count(dot)) & (1 << dot) - 1);
    }
    return (closing & lines) != 0;
  }
}
