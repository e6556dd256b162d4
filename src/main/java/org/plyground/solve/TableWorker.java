package org.plyground.solve;

import java.util.function.LongBinaryOperator;
import org.plyground.game.BadInputException;
import org.plyground.game.Children;
import org.plyground.game.Position;
import org.plyground.game.Rules;
import org.plyground.game.Symmetry;

/**
 * One thread's depth-first walk over every reachable position. All threads start at the root; a
 * thread leaves a child that another has claimed until last, which spreads them over the game.
 */
final class TableWorker implements Runnable {
  /** Where a worker reports, every {@link #BATCH} positions. It may throw to end the walk. */
  interface Tally {
    void add(int positions, int entries);
  }

  static final int BATCH = 64;

  /** One ply's children, with their keys and where the table keeps them. */
  private static final class Frame {
    final Children children = new Children();
    final long[] key = new long[Children.MOST];
    final int[] slot = new int[Children.MOST];
    final long[] entry = new long[Children.MOST];
  }

  private final Rules rules;
  private final Symmetry symmetry;
  private final LongBinaryOperator keys;
  private final Table table;
  private final Position root;
  private final Tally tally;
  private final Frame[] frames = new Frame[Table.WON];
  private int positions;
  private int entries;

  TableWorker(Rules rules, LongBinaryOperator keys, Table table, Position root, Tally tally) {
    this.rules = rules;
    this.symmetry = rules.newSymmetry();
    this.keys = keys;
    this.table = table;
    this.root = root;
    this.tally = tally;
  }

  /** The positions that were claimed since the last report. */
  int unreported() {
    return positions;
  }

  @Override
  public void run() {
    Frame frame = frame(0);
    frame.children.count = 0;
    frame.children.add(0, root.a(), root.b());
    bestOfChildren(frame, 0);
  }

  private Frame frame(int ply) {
    if (ply == frames.length - 1) {
      throw new BadInputException("a table holds games of at most " + (ply - 1) + " moves");
    }
    if (frames[ply] == null) {
      frames[ply] = new Frame();
    }
    return frames[ply];
  }

  private int solve(Frame parent, int child, int ply) {
    Frame frame = frame(ply + 1);
    rules.expand(parent.children.a[child], parent.children.b[child], frame.children);
    int least = bestOfChildren(frame, ply + 1);
    int score = Integer.signum(least) - least;
    table.solve(parent.slot[child], ply & 1, score);
    return score;
  }

  /** The least score among the frame's children, which are {@code ply} moves from the root. */
  private int bestOfChildren(Frame frame, int ply) {
    int least = dropFinished(frame.children);
    locate(frame);
    int side = ply & 1;
    long deferred = 0;
    for (int i = 0; i < frame.children.count; i++) {
      long entry = frame.entry[i];
      if (!Table.holds(entry, frame.key[i]) || !Table.solved(entry, side)) {
        entry = claim(frame, i, side);
      }
      if (Table.solved(entry, side)) {
        least = Math.min(least, Table.score(entry));
      } else if (Table.claimed(entry, side)) {
        deferred |= 1L << i;
      } else {
        least = Math.min(least, solve(frame, i, ply));
      }
    }
    for (; deferred != 0; deferred &= deferred - 1) {
      int i = Long.numberOfTrailingZeros(deferred);
      long entry = table.entry(frame.slot[i]);
      least =
          Math.min(least, Table.solved(entry, side) ? Table.score(entry) : solve(frame, i, ply));
    }
    return least;
  }

  /** Removes the finished games, which the table does not keep, and returns their least score. */
  private int dropFinished(Children children) {
    int least = Table.WON;
    int count = children.count;
    children.count = 0;
    for (int i = 0; i < count; i++) {
      long a = children.a[i];
      long b = children.b[i];
      if (rules.over(a, b)) {
        least = Math.min(least, Table.score(rules.ending(a, b).result()));
      } else {
        children.add(0, a, b);
      }
    }
    return least;
  }

  private void locate(Frame frame) {
    Children children = frame.children;
    symmetry.reduce(children);
    for (int i = 0; i < children.count; i++) {
      frame.key[i] = keys.applyAsLong(children.a[i], children.b[i]);
      frame.slot[i] = table.home(frame.key[i]);
    }
    // Nothing waits for these loads, so their cache misses overlap.
    for (int i = 0; i < children.count; i++) {
      frame.entry[i] = table.entry(frame.slot[i]);
    }
  }

  /** Claims a child unless somebody has, and returns its entry from before. */
  private long claim(Frame frame, int child, int side) {
    long key = frame.key[child];
    while (true) {
      int slot = table.find(key, frame.slot[child]);
      frame.slot[child] = slot;
      long entry = table.entry(slot);
      boolean ours = Table.holds(entry, key);
      if (ours && Table.claimed(entry, side)) {
        return entry;
      }
      if ((ours || entry == 0) && table.claim(slot, entry, key, side)) {
        count(entry == 0);
        return entry;
      }
    }
  }

  private void count(boolean newEntry) {
    entries += newEntry ? 1 : 0;
    if (++positions == BATCH) {
      int newEntries = entries;
      positions = 0;
      entries = 0;
      tally.add(BATCH, newEntries);
    }
  }
}
