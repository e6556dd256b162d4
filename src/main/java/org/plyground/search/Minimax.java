package org.plyground.search;

import java.util.function.ObjDoubleConsumer;

/** Plain minimax, which reads every leaf. */
public final class Minimax<N> {
  private final GameTree<N> tree;
  private final ObjDoubleConsumer<N> listener;

  /** The listener hears the value of every node, children first. */
  public Minimax(GameTree<N> tree, ObjDoubleConsumer<N> listener) {
    this.tree = tree;
    this.listener = listener;
  }

  public double value(N node, boolean max) {
    int children = tree.expand(node);
    double value = children == 0 ? tree.utility(node) : value(tree.child(node, 0), !max);
    for (int i = 1; i < children; i++) {
      double reply = value(tree.child(node, i), !max);
      value = max ? Math.max(value, reply) : Math.min(value, reply);
    }
    listener.accept(node, value);
    return value;
  }
}
