package org.plyground.sim;

/** One side's lines, in the forms that {@link SimScout} needs. It is reloaded for each position. */
final class Colour {
  private final int[] neighbours;
  private final int[] planned;
  private long lines;
  private long closing;
  private long safe;

  Colour(int dots) {
    neighbours = new int[dots];
    planned = new int[dots];
  }

  /** Sibling positions differ in a line or two, so it changes only what differs. */
  void load(long newLines, long free) {
    if (newLines != lines) {
      for (long rest = lines ^ newLines; rest != 0; rest &= rest - 1) {
        Lines.toggle(Long.numberOfTrailingZeros(rest), neighbours);
      }
      lines = newLines;
      closing = Lines.closing(neighbours);
    }
    safe = free & ~closing;
  }

  /** The free lines that close no triangle of this colour. */
  long safe() {
    return safe;
  }

  /** Lines that it can draw all together, picked greedily with those of {@code first} first. */
  long plan(long first) {
    System.arraycopy(neighbours, 0, planned, 0, planned.length);
    long plan = 0;
    for (long rest = safe; rest != 0; ) {
      int line = Long.numberOfTrailingZeros((rest & first) != 0 ? rest & first : rest);
      plan |= 1L << line;
      rest &= ~(spoiled(line, planned) | 1L << line);
      Lines.toggle(line, planned);
    }
    return plan;
  }

  /**
   * It can never draw more than this many of the lines: of two that spoil each other, one counts.
   */
  int most(long among) {
    int most = 0;
    for (long rest = among & safe; rest != 0; most++) {
      int line = Long.numberOfTrailingZeros(rest);
      rest &= rest - 1;
      rest ^= Long.lowestOneBit(spoiled(line, neighbours) & rest);
    }
    return most;
  }

  /** The lines that would close a triangle with this one and one that is drawn. */
  private static long spoiled(int line, int[] neighbours) {
    int u = Lines.low(line);
    int v = Lines.high(line);
    return Lines.among(neighbours[v] | 1 << u) & Lines.at(u)
        | Lines.among(neighbours[u] | 1 << v) & Lines.at(v);
  }

  int degree(int dot) {
    return Integer.bitCount(neighbours[dot]);
  }
}
