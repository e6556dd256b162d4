package org.plyground.search;

/** What a search walks: a game down to a horizon, or a tree on paper. MAX and MIN take turns. */
public interface GameTree<N> {
  /** Makes a node's children ready and counts them. A leaf has none. */
  int expand(N node);

  /** A child of an expanded node, in the order in which a search should try them. */
  N child(N node, int index);

  /** What a leaf is worth to MAX. */
  double utility(N leaf);
}
