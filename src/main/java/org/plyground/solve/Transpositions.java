package org.plyground.solve;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.plyground.game.Position;

/**
 * What the search has proved, shared by its threads. Keys are stored whole, so no answer rests on a
 * hash. A full bucket forgets the proof that took the least work.
 *
 * <p>A bucket is a header and four keys of two words. The header is the bucket's lock, in its sign
 * bit, and a note for each key, so most misses read one word:
 *
 * <pre>
 *   | 8 bits of the hash | goal | won | log2 of the work: 5, never 0 |
 * </pre>
 */
final class Transpositions {
  static final int UNKNOWN = -1;
  static final int WAYS = 4;
  static final int BUCKET_BYTES = Long.BYTES * (1 + 2 * WAYS);

  private static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);
  private static final int STRIDE = BUCKET_BYTES / Long.BYTES;
  static final int MOST_BUCKETS = (Integer.MAX_VALUE - 8) / STRIDE;

  private static final int NOTE_BITS = 15;
  private static final long NOTE = (1 << NOTE_BITS) - 1;
  private static final int WORK = 31;
  private static final int WON = 32;
  private static final int TAG_SHIFT = 6;
  private static final long EACH = 1 | 1 << 15 | 1 << 30 | 1L << 45;
  private static final long LOCK = Long.MIN_VALUE;

  private final int buckets;
  private final long[] words;

  Transpositions(int buckets) {
    this.buckets = buckets;
    words = new long[buckets * STRIDE];
  }

  int buckets() {
    return buckets;
  }

  /** A hash whose lowest bit is the goal: 1 where a draw is good enough for the mover. */
  static long hash(long a, long b, int goal) {
    return Position.hash(a, b) & -2 | goal;
  }

  private int bucket(long hash) {
    return (int) ((hash >>> 32) * buckets >>> 32) * STRIDE;
  }

  private static long tag(long hash) {
    return (hash >>> 23 & 0x1FE | hash & 1) << TAG_SHIFT;
  }

  /** The top bit of each note that has the hash's tag. */
  private static long matches(long header, long hash) {
    long differences = (header ^ tag(hash) * EACH) >>> TAG_SHIFT & 0x1FF * EACH;
    return ~(differences + 0x3FFF * EACH) & 0x4000 * EACH;
  }

  /** A header that may be out of date. Reading several in a row overlaps their cache misses. */
  long peek(long hash) {
    return words[bucket(hash)];
  }

  /** 1 if the mover reaches its goal, 0 if it does not, or {@link #UNKNOWN}. */
  int recall(long header, long hash, long a, long b) {
    if (matches(header, hash) == 0) {
      return UNKNOWN;
    }
    int bucket = bucket(hash);
    long notes = lock(bucket);
    int way = wayOf(bucket, notes, hash, a, b);
    WORD.setRelease(words, bucket, notes);
    return way < 0 ? UNKNOWN : (notes >>> way * NOTE_BITS & WON) == 0 ? 0 : 1;
  }

  void remember(long hash, long a, long b, boolean won, long work) {
    int log = Math.min(WORK, 64 - Long.numberOfLeadingZeros(work | 1));
    store(hash, a, b, tag(hash) | (won ? WON : 0) | log);
  }

  private void store(long hash, long a, long b, long note) {
    int bucket = bucket(hash);
    long notes = lock(bucket);
    if (wayOf(bucket, notes, hash, a, b) < 0) {
      int cheapest = Integer.MAX_VALUE;
      for (int way = 0; way < WAYS; way++) {
        cheapest = Math.min(cheapest, (int) (notes >>> way * NOTE_BITS & WORK) * WAYS + way);
      }
      int way = cheapest & WAYS - 1;
      words[bucket + 1 + 2 * way] = a;
      words[bucket + 2 + 2 * way] = b;
      notes = notes & ~(NOTE << way * NOTE_BITS) | note << way * NOTE_BITS;
    }
    WORD.setRelease(words, bucket, notes);
  }

  private int wayOf(int bucket, long notes, long hash, long a, long b) {
    for (long rest = matches(notes, hash); rest != 0; rest &= rest - 1) {
      int way = Long.numberOfTrailingZeros(rest) / NOTE_BITS;
      boolean used = (notes >>> way * NOTE_BITS & WORK) != 0;
      if (used && words[bucket + 1 + 2 * way] == a && words[bucket + 2 + 2 * way] == b) {
        return way;
      }
    }
    return -1;
  }

  private long lock(int bucket) {
    while (true) {
      long notes = words[bucket] & ~LOCK;
      if (WORD.compareAndSet(words, bucket, notes, notes | LOCK)) {
        return notes;
      }
      Thread.onSpinWait();
    }
  }

  /** A larger copy. No search may be running. */
  Transpositions grownTo(int moreBuckets) {
    Transpositions grown = new Transpositions(moreBuckets);
    for (int bucket = 0; bucket < words.length; bucket += STRIDE) {
      for (int way = 0; way < WAYS; way++) {
        long note = words[bucket] >>> way * NOTE_BITS & NOTE;
        long a = words[bucket + 1 + 2 * way];
        long b = words[bucket + 2 + 2 * way];
        if (note != 0) {
          grown.store(hash(a, b, (int) (note >>> TAG_SHIFT & 1)), a, b, note);
        }
      }
    }
    return grown;
  }
}
