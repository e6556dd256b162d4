package org.plyground.solve;

import org.plyground.game.Result;

/**
 * What best play brings the side to move. A greater value is better for it: a quicker win or a
 * longer loss.
 *
 * @param plies the single moves left when the winner hurries and the loser delays; 0 for a draw
 */
public record Value(Result result, int plies) implements Comparable<Value> {
  /** The value of the move that led here, for the side that made it, that move included. */
  public Value before() {
    return result == Result.DRAW ? this : new Value(result.opposite(), plies + 1);
  }

  @Override
  public int compareTo(Value other) {
    if (result != other.result) {
      return result.compareTo(other.result);
    }
    return result == Result.WIN ? other.plies - plies : plies - other.plies;
  }
}
