package org.plyground.game;

import java.util.Arrays;

/**
 * Counts move sequences by length. Sequences that reach the same position, up to symmetry, go on
 * together, so the work grows with the positions and not with the sequences.
 */
public final class Perft {
  public static final int MOST_DEPTH = 200;

  /** The most positions that are kept for one ply. They take 64 MB. */
  public static final int MOST_POSITIONS = 1 << 21;

  /** The last plies are the widest, so they are walked and never stored. */
  private static final int WALKED = 2;

  private final Rules rules;
  private final Job job;
  private final Children children = new Children();
  private final Children grandchildren = new Children();

  private Perft(Rules rules, Job job) {
    this.rules = rules;
    this.job = job;
  }

  /** The number of sequences of 1, 2, ... {@code depth} moves. */
  public static long[] count(Rules rules, Position start, int depth, Job job) {
    if (depth < 1 || depth > MOST_DEPTH) {
      throw new BadInputException("expected a depth from 1 to " + MOST_DEPTH + ", found " + depth);
    }
    long[] counts = new long[Math.max(depth, WALKED)];
    try {
      new Perft(rules, job).count(start, counts);
    } catch (ArithmeticException e) {
      throw new BadInputException("the counts pass 2^63; try a smaller depth", e);
    }
    return Arrays.copyOf(counts, depth);
  }

  private void count(Position start, long[] counts) {
    Symmetry symmetry = rules.newSymmetry();
    Level level = new Level();
    level.add(start.a(), start.b(), 1);
    int stored = counts.length - WALKED;
    for (int ply = 0; ply < stored; ply++) {
      Level next = new Level();
      for (int i = 0; i < level.size; i++) {
        long ways = expand(level, i, ply, counts);
        symmetry.reduce(children);
        for (int child = 0; child < children.count; child++) {
          if (!next.add(children.a[child], children.b[child], ways)) {
            throw new BadInputException("depth " + counts.length + " needs more than "
                + MOST_POSITIONS + " positions at one ply; the most from here is --depth "
                + (ply + WALKED));
          }
        }
      }
      level = next;
    }
    for (int i = 0; i < level.size; i++) {
      long ways = expand(level, i, stored, counts);
      long replies = 0;
      for (int child = 0; child < children.count; child++) {
        rules.expand(children.a[child], children.b[child], grandchildren);
        replies += grandchildren.count;
      }
      counts[stored + 1] = Math.addExact(counts[stored + 1], Math.multiplyExact(ways, replies));
    }
  }

  /** Generates and counts one position's moves. Returns how many sequences reach the position. */
  private long expand(Level level, int i, int ply, long[] counts) {
    if (i % 4096 == 0) {
      job.check();
      job.progress(() -> "ply " + (ply + 1) + " of " + counts.length);
    }
    rules.expand(level.words[3 * i], level.words[3 * i + 1], children);
    long ways = level.words[3 * i + 2];
    counts[ply] = Math.addExact(counts[ply], Math.multiplyExact(ways, children.count));
    return ways;
  }

  /** The positions of one ply: two words each, and then the number of sequences that reach it. */
  private static final class Level {
    long[] words = new long[3 * 16];
    int size;

    /** An open hash table of position numbers, counted from 1, that is at most half full. */
    private int[] slots = new int[2 * 16];

    /** Returns false if there is no room. */
    boolean add(long a, long b, long ways) {
      int slot = find(a, b);
      if (slots[slot] != 0) {
        words[3 * slots[slot] - 1] += ways;
        return true;
      } else if (size == MOST_POSITIONS) {
        return false;
      } else if (3 * size == words.length) {
        grow();
        slot = find(a, b);
      }
      words[3 * size] = a;
      words[3 * size + 1] = b;
      words[3 * size + 2] = ways;
      slots[slot] = ++size;
      return true;
    }

    private int find(long a, long b) {
      int mask = slots.length - 1;
      int slot = (int) (Position.hash(a, b) >>> 32) & mask;
      while (slots[slot] != 0
          && (words[3 * slots[slot] - 3] != a || words[3 * slots[slot] - 2] != b)) {
        slot = slot + 1 & mask;
      }
      return slot;
    }

    private void grow() {
      words = Arrays.copyOf(words, 2 * words.length);
      slots = new int[2 * slots.length];
      for (int i = 0; i < size; i++) {
        slots[find(words[3 * i], words[3 * i + 1])] = i + 1;
      }
    }
  }
}
