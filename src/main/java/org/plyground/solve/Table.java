package org.plyground.solve;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.plyground.game.Position;
import org.plyground.game.Result;

/**
 * The value of every position that was entered, in a lock-free hash table with linear probing.
 *
 * <pre>
 *   | key: 52 | solved: 2 | claimed: 2 | score: 8 |
 * </pre>
 *
 * One entry serves both colours. Each has its own flags, because positions are counted for each
 * side to move. A score is {@link #WON} less the plies to a win, its negative for a loss, or 0.
 */
final class Table {
  static final int KEY_BITS = 52;
  static final int WON = 127;
  static final int MOST_SLOTS = Integer.MAX_VALUE - 8;

  private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(long[].class);
  private static final int KEY_SHIFT = 64 - KEY_BITS;
  private static final long CLAIMED = 1 << 8;
  private static final long SOLVED = 1 << 10;

  private final long[] slots;

  Table(int size) {
    slots = new long[size];
  }

  int size() {
    return slots.length;
  }

  /** Where the search for a key starts. */
  int home(long key) {
    return (int) ((Position.hash(key, 0) >>> 32) * slots.length >>> 32);
  }

  /** An entry, whole: the score and the flag that vouches for it are written together. */
  long entry(int slot) {
    return (long) SLOT.getOpaque(slots, slot);
  }

  /** The slot that holds the key, or the free one that would. */
  int find(long key, int from) {
    int slot = from;
    for (long entry = entry(slot); entry != 0 && entry >>> KEY_SHIFT != key; entry = entry(slot)) {
      slot = slot + 1 == slots.length ? 0 : slot + 1;
    }
    return slot;
  }

  /** Claims the key for a side, unless the slot has changed since it held {@code seen}. */
  boolean claim(int slot, long seen, long key, int side) {
    return SLOT.compareAndSet(slots, slot, seen, seen | key << KEY_SHIFT | CLAIMED << side);
  }

  void solve(int slot, int side, int score) {
    SLOT.getAndBitwiseOr(slots, slot, SOLVED << side | score & 0xFF);
  }

  static boolean holds(long entry, long key) {
    return entry != 0 && entry >>> KEY_SHIFT == key;
  }

  static boolean claimed(long entry, int side) {
    return (entry & CLAIMED << side) != 0;
  }

  static boolean solved(long entry, int side) {
    return (entry & SOLVED << side) != 0;
  }

  static int score(long entry) {
    return (byte) entry;
  }

  /** The score of a finished game. */
  static int score(Result result) {
    return (result.ordinal() - 1) * WON;
  }

  static Value value(int score) {
    Result result = Result.values()[Integer.signum(score) + 1];
    return new Value(result, score == 0 ? 0 : WON - Math.abs(score));
  }
}
