package org.plyground.search;

/**
 * Minimax with alpha-beta pruning. Alpha is the most that MAX is sure of on the way to a node, and
 * beta the least that MIN is sure of.
 *
 * <p>It is fail-soft: a node returns the best value that it saw. That is its minimax value if it
 * lies inside the window, an upper bound if it is at most alpha, and a lower bound if it is at
 * least beta.
 */
public final class AlphaBeta<N> {
  private final GameTree<N> tree;
  private final Cut cut;
  private final SearchListener<N> listener;

  public AlphaBeta(GameTree<N> tree, Cut cut, SearchListener<N> listener) {
    this.tree = tree;
    this.cut = cut;
    this.listener = listener;
  }

  /** The minimax value of a root. */
  public double value(N root, boolean max) {
    return value(root, max, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
  }

  private double value(N node, boolean max, double alpha, double beta) {
    listener.enter(node, alpha, beta);
    int children = tree.expand(node);
    if (children == 0) {
      return tree.utility(node);
    }
    double value = max ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    int best = 0;
    for (int i = 0; i < children; i++) {
      double reply = value(tree.child(node, i), !max, alpha, beta);
      if (max ? reply > value : reply < value) {
        value = reply;
        best = i;
      }
      if (max && value > alpha) {
        alpha = value;
      } else if (!max && value < beta) {
        beta = value;
      }
      listener.update(node, i, best, value, alpha, beta);
      if (cut.closes(alpha, beta) && i + 1 < children) {
        listener.cut(node, i + 1);
        break;
      }
    }
    listener.leave(node, best, value);
    return value;
  }
}
