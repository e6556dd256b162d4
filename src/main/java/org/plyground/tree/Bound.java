package org.plyground.tree;

/** What the value that a node returned says about its minimax value. */
public enum Bound {
  EXACT,
  AT_MOST,
  AT_LEAST;

  /** What is written before the value, such as "&gt;= ". */
  public String prefix(Symbols symbols) {
    return switch (this) {
      case EXACT -> "";
      case AT_MOST -> symbols.atMost() + " ";
      case AT_LEAST -> symbols.atLeast() + " ";
    };
  }
}
