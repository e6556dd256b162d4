package org.plyground.learn;

import java.util.Arrays;
import org.plyground.game.Position;
import org.plyground.game.Side;

/**
 * A set of positions, numbered in the order in which they came. It holds no object for an entry, so
 * one costs about 30 bytes and tens of millions fit.
 */
public final class Boards {
  private static final int FIRST_CAPACITY = 32;

  /** Open addressing, at most half full. A slot is 0, or (number + 1) * 2 + the side to move. */
  private int[] slots = new int[2 * FIRST_CAPACITY];

  private long[] words = new long[2 * FIRST_CAPACITY];
  private boolean[] secondToMove = new boolean[FIRST_CAPACITY];
  private int size;

  public int size() {
    return size;
  }

  public Position get(int number) {
    Side toMove = secondToMove[number] ? Side.SECOND : Side.FIRST;
    return new Position(words[2 * number], words[2 * number + 1], toMove);
  }

  /** The number of a position, or -1. */
  public int numberOf(long a, long b, Side toMove) {
    return (slots[find(a, b, toMove.ordinal())] >> 1) - 1;
  }

  public int numberOf(Position position) {
    return numberOf(position.a(), position.b(), position.toMove());
  }

  /** Adds a position, and says whether it was new. */
  public boolean add(long a, long b, Side toMove) {
    int slot = find(a, b, toMove.ordinal());
    if (slots[slot] != 0) {
      return false;
    }
    if (size == secondToMove.length) {
      secondToMove = Arrays.copyOf(secondToMove, size + size / 2);
      words = Arrays.copyOf(words, 2 * secondToMove.length);
    }
    words[2 * size] = a;
    words[2 * size + 1] = b;
    secondToMove[size] = toMove == Side.SECOND;
    slots[slot] = ++size << 1 | toMove.ordinal();
    if (2 * size > slots.length) {
      rehash();
    }
    return true;
  }

  public boolean add(Position position) {
    return add(position.a(), position.b(), position.toMove());
  }

  /** Empties the set and keeps its room. */
  public void clear() {
    Arrays.fill(slots, 0);
    size = 0;
  }

  Boards copy() {
    Boards copy = new Boards();
    copy.slots = slots.clone();
    copy.words = words.clone();
    copy.secondToMove = secondToMove.clone();
    copy.size = size;
    return copy;
  }

  /** The slot that holds a position, or the empty one where it belongs. */
  private int find(long a, long b, int side) {
    for (int slot = home(a, b); ; slot = slot + 1 & slots.length - 1) {
      int held = slots[slot];
      int word = (held & ~1) - 2;
      if (held == 0 || (held & 1) == side && words[word] == a && words[word + 1] == b) {
        return slot;
      }
    }
  }

  private int home(long a, long b) {
    return (int) (Position.hash(a, b) >>> 32) & slots.length - 1;
  }

  private void rehash() {
    slots = new int[2 * slots.length];
    for (int number = 0; number < size; number++) {
      int slot = home(words[2 * number], words[2 * number + 1]);
      while (slots[slot] != 0) {
        slot = slot + 1 & slots.length - 1;
      }
      slots[slot] = number + 1 << 1 | (secondToMove[number] ? 1 : 0);
    }
  }
}
