package org.plyground.solve;

import static org.plyground.solve.Transpositions.UNKNOWN;

import org.plyground.game.Children;

/** One ply of one thread's search: the moves that are still open, and their order. */
final class Node {
  private static final int INDEX = Children.MOST - 1;

  /** The moves that no rule decides. */
  final Children children = new Children();

  /** How many of the children the table does not know. They hold the first places in the order. */
  int count;

  /** The place of the child that is being searched. */
  int step;

  private final Forecast forecast;
  private final Scout scout;
  private final Search search;
  private final Children keys = new Children();
  private final long[] hash = new long[Children.MOST];
  private final long[] header = new long[Children.MOST];

  /** Indices of children in the low bits, under their guesses. A move put off comes twice. */
  private final int[] order = new int[2 * Children.MOST];

  private long enteredHash;
  private long enteredAt;

  Node(Forecast forecast, Scout scout, Search search) {
    this.forecast = forecast;
    this.scout = scout;
    this.search = search;
  }

  /** Lists a position's open moves, or returns true if one is known to reach the goal. */
  boolean open(long a, long b, int goal) {
    if (forecast.open(a, b, goal, children)) {
      return true;
    }
    locate(search.replyGoal(goal));
    Transpositions table = search.table();
    count = 0;
    for (int i = 0; i < keys.count; i++) {
      int known = table.recall(header[i], hash[i], keys.a[i], keys.b[i]);
      if (known == 0) {
        return true;
      }
      if (known == UNKNOWN) {
        order[count++] = i;
      }
    }
    return false;
  }

  /** Makes a position, with the goal of its mover, the only child. */
  void hold(long a, long b, int goal) {
    children.count = 0;
    children.add(0, a, b);
    locate(goal);
  }

  private void locate(int goal) {
    keys.count = 0;
    for (int i = 0; i < children.count; i++) {
      keys.add(0, children.a[i], children.b[i]);
    }
    scout.key(keys);
    Transpositions table = search.table();
    for (int i = 0; i < keys.count; i++) {
      hash[i] = Transpositions.hash(keys.a[i], keys.b[i], goal);
      header[i] = table.peek(hash[i]);
    }
  }

  /** Orders the open moves, so that the one that leaves the opponent least comes first. */
  void rank() {
    for (int k = 0; k < count; k++) {
      int i = order[k];
      int ranked = scout.guess(children.a[i], children.b[i]) * Children.MOST + i;
      int place = k;
      for (; place > 0 && order[place - 1] > ranked; place--) {
        order[place] = order[place - 1];
      }
      order[place] = ranked;
    }
  }

  /** Gives every open move one guess, where their order is not worth finding. */
  void guessAll(int guess) {
    for (int k = 0; k < count; k++) {
      order[k] += guess * Children.MOST;
    }
  }

  void moveToFront(int place) {
    int moved = order[place];
    System.arraycopy(order, 0, order, 1, place);
    order[0] = moved;
  }

  void repeatAt(int place, int laterPlace) {
    order[laterPlace] = order[place];
  }

  long a(int place) {
    return children.a[order[place] & INDEX];
  }

  long b(int place) {
    return children.b[order[place] & INDEX];
  }

  long hash(int place) {
    return hash[order[place] & INDEX];
  }

  int guess(int place) {
    return Math.floorDiv(order[place], Children.MOST);
  }

  /** What the table knows about the child by now. */
  int recall(int place) {
    int i = order[place] & INDEX;
    Transpositions table = search.table();
    return table.recall(table.peek(hash[i]), hash[i], keys.a[i], keys.b[i]);
  }

  /**
   * Notes the thread's node count as it enters the present child. A search that is stopped, say to
   * grow its table, comes back to the same child, and the earlier count then stands.
   */
  void enter(long now) {
    if (enteredHash != hash(step)) {
      enteredHash = hash(step);
      enteredAt = now;
    }
  }

  long enteredAt() {
    return enteredAt;
  }

  void remember(int place, boolean reached, long work) {
    int i = order[place] & INDEX;
    search.table().remember(hash[i], keys.a[i], keys.b[i], reached, work);
  }
}
