package org.plyground.search;

import org.plyground.game.Position;

/**
 * What a search has learned of the positions that it met. A slot holds a position's two words, so
 * it is never mistaken for another, and an entry. The table grows with use, up to 24 MB; a newcomer
 * replaces whatever had its slot.
 */
final class TranspositionTable {
  /** The entry of a position that is not in the table. */
  static final long NONE = 0;

  /** The depth of a score that rests on finished games alone, and so holds at every depth. */
  static final int PROVEN = 0xFFFF;

  /** Flags: the true score is at least, or at most, the stored one. An exact score has both. */
  static final int AT_LEAST = 1;

  static final int AT_MOST = 2;

  private static final int MOST_BITS = 20;

  private int bits = 8;
  private long[] slots = new long[3 << bits];
  private int used;

  /** Packs an entry as score (32 bits), depth (16), best child (8) and bounds (8). */
  static long entry(int score, int depth, int best, int bounds) {
    return (long) score << 32 | (long) depth << 16 | (long) best << 8 | bounds;
  }

  static int score(long entry) {
    return (int) (entry >> 32);
  }

  static int depth(long entry) {
    return (int) entry >>> 16;
  }

  static int best(long entry) {
    return (int) entry >> 8 & 0xFF;
  }

  static int bounds(long entry) {
    return (int) entry & 0xFF;
  }

  long get(long a, long b) {
    int slot = slot(a, b);
    return slots[slot] == a && slots[slot + 1] == b ? slots[slot + 2] : NONE;
  }

  void put(long a, long b, long entry) {
    int slot = slot(a, b);
    used += slots[slot + 2] == NONE ? 1 : 0;
    slots[slot] = a;
    slots[slot + 1] = b;
    slots[slot + 2] = entry;
    if (used > 1 << bits - 3 && bits < MOST_BITS) {
      grow();
    }
  }

  private int slot(long a, long b) {
    return 3 * (int) (Position.hash(a, b) >>> 64 - bits);
  }

  private void grow() {
    long[] old = slots;
    bits += 2;
    slots = new long[3 << bits];
    used = 0;
    for (int slot = 0; slot < old.length; slot += 3) {
      if (old[slot + 2] != NONE) {
        put(old[slot], old[slot + 1], old[slot + 2]);
      }
    }
  }
}
