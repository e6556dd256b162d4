package org.plyground.tree;

/**
 * One thing that alpha-beta did at a node, with the node's value and window just after it.
 *
 * @param child the child that returned last; on entering, the node itself
 * @param best the best child so far; on entering, the node itself
 * @param narrowed whether this step raised alpha or lowered beta
 */
public record Step(
    Kind kind,
    Node node,
    Node child,
    Node best,
    double value,
    double alpha,
    double beta,
    boolean narrowed) {
  /** What a step does. */
  public enum Kind {
    /** Arrives at a node that is not a leaf. */
    ENTER,
    /** Reads a leaf, or takes the value that a child returned. */
    TAKE,
    /** Skips the remaining children. */
    CUT,
    /** Returns the node's value. */
    LEAVE
  }

  Step then(Kind next) {
    return new Step(next, node, child, best, value, alpha, beta, false);
  }
}
