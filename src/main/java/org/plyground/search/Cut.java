package org.plyground.search;

/** When alpha-beta gives up on a node. Textbooks differ. */
public enum Cut {
  /** When alpha &gt;= beta. */
  EQUAL,
  /** When alpha &gt; beta. */
  STRICT;

  boolean closes(double alpha, double beta) {
    return this == EQUAL ? alpha >= beta : alpha > beta;
  }
}
