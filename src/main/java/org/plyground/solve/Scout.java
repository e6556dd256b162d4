package org.plyground.solve;

import org.jspecify.annotations.Nullable;
import org.plyground.game.Children;
import org.plyground.game.Result;

/** Looks at unfinished positions before the search enters them. It may keep scratch space. */
@FunctionalInterface
public interface Scout {
  /**
   * Below this guess, every move is expected to need a search, so their order is not worth finding.
   */
  int HOPELESS = -200;

  /**
   * Replaces each child's words by a key. Children with equal keys must have the same result; a key
   * need not be a position.
   */
  void key(Children children);

  /** The result for the side to move where a proven rule gives it, and otherwise null. */
  default @Nullable Result foresee(long a, long b) {
    return null;
  }

  /**
   * How easily the side to move seems to win: 0 for an even game, and some hundreds for a clear
   * one. It orders moves and never cuts them.
   */
  default int guess(long a, long b) {
    return 0;
  }
}
