package org.plyground.sim;

import java.util.Arrays;
import org.plyground.game.Children;
import org.plyground.game.Position;
import org.plyground.game.Symmetry;

/**
 * The canonical form of a graph with two colours of line, by individualisation and refinement.
 *
 * <p>Dots are ranked by a hash of their neighbourhoods. Where ranks stay tied, each tied dot in
 * turn is put first, and the least of the renamed graphs wins. Hashes only guide the renaming, so a
 * collision costs time and never merges two different graphs.
 */
final class CanonicalGraph implements Symmetry {
  private static final long[] WEIGHT = new long[256];

  static {
    Arrays.setAll(WEIGHT, i -> Position.hash(i + 1, 0));
  }

  private final int dots;
  private final long[] signature;
  private final int[][] ranks;
  private long a;
  private long b;
  private long leastA;
  private long leastB;

  CanonicalGraph(int dots) {
    this.dots = dots;
    signature = new long[dots];
    ranks = new int[dots + 1][dots];
  }

  @Override
  public void reduce(Children children) {
    for (int i = 0; i < children.count; i++) {
      a = children.a[i];
      b = children.b[i];
      leastA = Long.MAX_VALUE;
      for (int dot = 0; dot < dots; dot++) {
        ranks[0][dot] = 16 * Long.bitCount(a & Lines.at(dot)) + Long.bitCount(b & Lines.at(dot));
      }
      search(0);
      children.a[i] = leastA;
      children.b[i] = leastB;
    }
  }

  private void search(int depth) {
    int[] rank = ranks[depth];
    int used = refine(rank);
    for (int before = 0; used != before && Integer.bitCount(used) < dots; ) {
      before = used;
      used = refine(rank);
    }
    if (Integer.bitCount(used) == dots) {
      keepIfLeast(renamed(a, rank), renamed(b, rank));
      return;
    }
    // Tied dots share the lowest of their places, so the rank just before the first gap is tied.
    int tied = Integer.numberOfTrailingZeros(~used) - 1;
    int tried = 0;
    for (int dot = 0; dot < dots; dot++) {
      if (rank[dot] == tied && !hasTwin(dot, tried)) {
        tried |= 1 << dot;
        for (int other = 0; other < dots; other++) {
          ranks[depth + 1][other] = rank[other] == tied && other != dot ? tied + 1 : rank[other];
        }
        search(depth + 1);
      }
    }
  }

  /** Splits ties by the ranks of each dot's neighbours, and returns the set of ranks in use. */
  private int refine(int[] rank) {
    Arrays.fill(signature, 0);
    addNeighbours(a, rank, 8);
    addNeighbours(b, rank, 36);
    for (int dot = 0; dot < dots; dot++) {
      signature[dot] = (long) rank[dot] << 54 | signature[dot] >>> 10;
    }
    int used = 0;
    for (int dot = 0; dot < dots; dot++) {
      int below = 0;
      for (long other : signature) {
        below += (int) (other - signature[dot] >>> 63);
      }
      rank[dot] = below;
      used |= 1 << below;
    }
    return used;
  }

  private void addNeighbours(long lines, int[] rank, int colour) {
    for (long rest = lines; rest != 0; rest &= rest - 1) {
      int line = Long.numberOfTrailingZeros(rest);
      int low = Lines.low(line);
      int high = Lines.high(line);
      signature[low] += Long.rotateLeft(WEIGHT[rank[high]], colour);
      signature[high] += Long.rotateLeft(WEIGHT[rank[low]], colour);
    }
  }

  /** Whether swapping the dot with one of the others leaves the graph as it is. */
  private boolean hasTwin(int dot, int others) {
    for (int rest = others; rest != 0; rest &= rest - 1) {
      if (areTwins(dot, Integer.numberOfTrailingZeros(rest))) {
        return true;
      }
    }
    return false;
  }

  private boolean areTwins(int u, int v) {
    for (int dot = 0; dot < dots; dot++) {
      long pair = Lines.between(u, dot) | Lines.between(v, dot);
      if (dot != u && dot != v && (Long.bitCount(a & pair) == 1 || Long.bitCount(b & pair) == 1)) {
        return false;
      }
    }
    return true;
  }

  private static long renamed(long lines, int[] name) {
    long renamed = 0;
    for (long rest = lines; rest != 0; rest &= rest - 1) {
      int line = Long.numberOfTrailingZeros(rest);
      renamed |= Lines.between(name[Lines.low(line)], name[Lines.high(line)]);
    }
    return renamed;
  }

  private void keepIfLeast(long renamedA, long renamedB) {
    if (renamedA < leastA || renamedA == leastA && renamedB < leastB) {
      leastA = renamedA;
      leastB = renamedB;
    }
  }
}
