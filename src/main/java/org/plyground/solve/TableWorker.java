package org.plyground.solve;

import java.util.function.LongBinaryOperator;
import org.plyground.game.BadInputException;
import org.plyground.game.Children;
import org.plyground.game.Position;
import org.plyground.game.Rules;
import org.plyground.game.Symmetry;

/**
 * One thread's walk over every reachable position. It goes depth first, but with a batch of
 * positions at each ply, so that their many look-ups wait for memory together.
 *
 * <p>All threads start at the root. A thread leaves a child that another has claimed until last,
 * which spreads them over the game.
 */
final class TableWorker implements Runnable {
  /** Where a worker reports, every {@link #REPORT} positions. It may throw to end the walk. */
  interface Tally {
    void add(int positions, int entries);
  }

  static final int REPORT = 64;

  private static final int CAPACITY = 1024;

  /** Positions that are being solved, and their unfinished children. */
  private static final class Batch {
    int parents;
    final int[] parentSlot = new int[CAPACITY];

    /** For each parent, the least score among its children so far. */
    final int[] least = new int[CAPACITY];

    final Children children = new Children(CAPACITY);
    final int[] parentOf = new int[CAPACITY];
    final long[] key = new long[CAPACITY];
    final int[] slot = new int[CAPACITY];
    final long[] entry = new long[CAPACITY];

    /** The children that had no score at first sight. */
    final int[] waiting = new int[CAPACITY];

    boolean full() {
      return Math.max(parents, children.count) > CAPACITY - Children.MOST;
    }

    void offer(int child, int score) {
      least[parentOf[child]] = Math.min(least[parentOf[child]], score);
    }
  }

  private final Rules rules;
  private final Symmetry symmetry;
  private final LongBinaryOperator keys;
  private final Table table;
  private final Position root;
  private final Tally tally;
  private final Children moves = new Children();
  private final Batch[] batches = new Batch[Table.WON];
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
    batch(0).children.add(0, root.a(), root.b());
    solve(0);
  }

  private Batch batch(int ply) {
    if (ply == batches.length - 1) {
      throw new BadInputException("a table holds games of at most " + (ply - 1) + " moves");
    }
    if (batches[ply] == null) {
      batches[ply] = new Batch();
    }
    return batches[ply];
  }

  /** Solves and empties the batch whose children are {@code ply} moves from the root. */
  private void solve(int ply) {
    Batch batch = batch(ply);
    locate(batch);
    int side = ply & 1;
    int waiting = takeKnown(batch, side);
    for (int k = 0; k < waiting; k++) {
      if (claim(batch, batch.waiting[k], side)) {
        descend(batch, batch.waiting[k], ply + 1);
      }
    }
    finish(ply + 1);
    // What is still open now is another thread's, which may be slow.
    for (int k = 0; k < waiting; k++) {
      if (!Table.solved(table.entry(batch.slot[batch.waiting[k]]), side)) {
        descend(batch, batch.waiting[k], ply + 1);
      }
    }
    finish(ply + 1);
    record(batch, waiting, side ^ 1);
  }

  private void finish(int ply) {
    if (batches[ply] != null && batches[ply].parents > 0) {
      solve(ply);
    }
  }

  private void locate(Batch batch) {
    Children children = batch.children;
    symmetry.reduce(children);
    for (int i = 0; i < children.count; i++) {
      batch.key[i] = keys.applyAsLong(children.a[i], children.b[i]);
      batch.slot[i] = table.home(batch.key[i]);
    }
    // Nothing waits for these loads, so their cache misses overlap.
    for (int i = 0; i < children.count; i++) {
      batch.entry[i] = table.entry(batch.slot[i]);
    }
  }

  /** Passes on the scores that the table has, and returns how many children must wait. */
  private int takeKnown(Batch batch, int side) {
    int waiting = 0;
    for (int i = 0; i < batch.children.count; i++) {
      long entry = batch.entry[i];
      if (!Table.holds(entry, batch.key[i])) {
        batch.slot[i] = table.find(batch.key[i], batch.slot[i]);
        entry = table.entry(batch.slot[i]);
      }
      if (Table.holds(entry, batch.key[i]) && Table.solved(entry, side)) {
        batch.offer(i, Table.score(entry));
      } else {
        batch.waiting[waiting++] = i;
      }
    }
    return waiting;
  }

  /** Finds a child's slot for good, and returns true if nobody had claimed it. */
  private boolean claim(Batch batch, int child, int side) {
    long key = batch.key[child];
    while (true) {
      int slot = table.find(key, batch.slot[child]);
      batch.slot[child] = slot;
      long entry = table.entry(slot);
      boolean ours = Table.holds(entry, key);
      if (ours && Table.claimed(entry, side)) {
        return false;
      }
      if ((ours || entry == 0) && table.claim(slot, entry, key, side)) {
        count(entry == 0);
        return true;
      }
    }
  }

  /** Makes a child a parent in the next batch. The table does not keep finished games. */
  private void descend(Batch from, int child, int ply) {
    Batch batch = batch(ply);
    int parent = batch.parents++;
    int least = Table.WON;
    rules.expand(from.children.a[child], from.children.b[child], moves);
    for (int i = 0; i < moves.count; i++) {
      long a = moves.a[i];
      long b = moves.b[i];
      if (rules.over(a, b)) {
        least = Math.min(least, Table.score(rules.ending(a, b).result()));
      } else {
        batch.parentOf[batch.children.count] = parent;
        batch.children.add(0, a, b);
      }
    }
    batch.parentSlot[parent] = from.slot[child];
    batch.least[parent] = least;
    if (batch.full()) {
      solve(ply);
    }
  }

  private void record(Batch batch, int waiting, int side) {
    for (int k = 0; k < waiting; k++) {
      int child = batch.waiting[k];
      batch.offer(child, Table.score(table.entry(batch.slot[child])));
    }
    for (int parent = 0; parent < batch.parents; parent++) {
      int least = batch.least[parent];
      table.solve(batch.parentSlot[parent], side, Integer.signum(least) - least);
    }
    batch.parents = 0;
    batch.children.count = 0;
  }

  private void count(boolean newEntry) {
    entries += newEntry ? 1 : 0;
    if (++positions == REPORT) {
      int newEntries = entries;
      positions = 0;
      entries = 0;
      tally.add(REPORT, newEntries);
    }
  }
}
