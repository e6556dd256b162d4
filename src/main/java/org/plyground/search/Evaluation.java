package org.plyground.search;

/** A guess at who stands better, for the unfinished positions at a search's horizon. */
@FunctionalInterface
public interface Evaluation {
  /** No score is further from zero, so a proven win outranks every guess. */
  int LIMIT = 10_000;

  /** Higher is better for the side to move. Symmetric positions must score alike. */
  int score(long a, long b);
}
