package org.plyground.solve;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The hashes of positions whose proofs have begun. Mistakes are harmless: they reorder moves. */
final class Underway {
  /** Quick to write and to read, but each mark may overwrite another. */
  private final long[] marks = new long[1 << 12];

  /** The long proofs, which would be too dear to lose sight of. */
  private final Set<Long> lasting = ConcurrentHashMap.newKeySet();

  void mark(long hash) {
    if (!marked(hash)) {
      marks[slot(hash)] = hash;
    }
  }

  boolean marked(long hash) {
    return marks[slot(hash)] == hash;
  }

  void keep(long hash) {
    lasting.add(hash);
  }

  void drop(long hash) {
    lasting.remove(hash);
  }

  /** The place of a child whose proof has begun, a long one if there is any, or else -1. */
  int find(Node node) {
    int found = -1;
    for (int place = node.count - 1; place >= 0; place--) {
      if (lasting.contains(node.hash(place))) {
        return place;
      }
      found = marked(node.hash(place)) ? place : found;
    }
    return found;
  }

  private int slot(long hash) {
    return (int) (hash >>> 40) & marks.length - 1;
  }
}
