package org.plyground.search;

/** Hears each step of {@link AlphaBeta}. */
public interface SearchListener<N> {
  /** The search arrives at a node or leaf, with its parent's window. */
  default void enter(N node, double alpha, double beta) {}

  /**
   * A child has returned. {@code best} is the index of the best one so far, worth {@code value}.
   */
  default void update(N node, int child, int best, double value, double alpha, double beta) {}

  /**
   * The window has closed, so the children from this index on are skipped. There is at least one.
   */
  default void cut(N node, int firstSkipped) {}

  /** A node that is not a leaf returns. */
  default void leave(N node, int best, double value) {}
}
