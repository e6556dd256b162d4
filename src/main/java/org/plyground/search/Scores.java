package org.plyground.search;

import org.plyground.game.Children;
import org.plyground.game.Rules;

/**
 * Finished games and guesses on one scale. A win is worth {@link #WIN} less its distance in plies,
 * so a search prefers the quicker win and the longer loss.
 */
public final class Scores {
  public static final int WIN = 100 * Evaluation.LIMIT;

  private final Rules rules;
  private final Evaluation evaluation;

  public Scores(Rules rules, Evaluation evaluation) {
    this.rules = rules;
    this.evaluation = evaluation;
  }

  /** Whether a score is a win or a loss. */
  public static boolean decided(double score) {
    return Math.abs(score) > Evaluation.LIMIT;
  }

  /** How far from the root the game ends, for a score that is {@link #decided}. */
  public static int plies(double score) {
    return WIN - (int) Math.abs(score);
  }

  /**
   * What a position is worth to its mover without a look ahead, {@code ply} moves from the root.
   */
  public int score(long a, long b, int ply) {
    return rules.over(a, b) ? finished(a, b, ply) : evaluation.score(a, b);
  }

  int finished(long a, long b, int ply) {
    return switch (rules.ending(a, b).result()) {
      case WIN -> WIN - ply;
      case DRAW -> 0;
      case LOSS -> ply - WIN;
    };
  }

  /**
   * Fills {@code order} with the children's indices, the one that looks best for the mover first.
   */
  public void order(Children children, int[] order) {
    // An insertion sort of keys that hold the score above the index, so ties keep their order.
    for (int i = 0; i < children.count; i++) {
      int key = score(children.a[i], children.b[i], 0) * Children.MOST + i;
      int place = i;
      for (; place > 0 && order[place - 1] > key; place--) {
        order[place] = order[place - 1];
      }
      order[place] = key;
    }
    for (int i = 0; i < children.count; i++) {
      order[i] = Math.floorMod(order[i], Children.MOST);
    }
  }
}
