package org.plyground.game;

/**
 * A reusable list of moves with the words of the position that each one creates. The arrays are
 * open so that searches read them without a call or an allocation.
 */
public final class Children {
  /** The most moves that any game may offer in one position. */
  public static final int MOST = 64;

  public final int[] move;
  public final long[] a;
  public final long[] b;
  public int count;

  public Children() {
    this(MOST);
  }

  public Children(int capacity) {
    move = new int[capacity];
    a = new long[capacity];
    b = new long[capacity];
  }

  public void add(int childMove, long childA, long childB) {
    int i = count++;
    move[i] = childMove;
    a[i] = childA;
    b[i] = childB;
  }

  /** Child {@code i} of a position in which {@code mover} was to move. */
  public Position position(int i, Side mover) {
    return new Position(a[i], b[i], mover.other());
  }
}
