package org.plyground.game;

import java.util.Optional;

/**
 * Who won a finished game, and why.
 *
 * @param winner empty for a draw
 * @param reason as in {@link Ending}
 */
public record Outcome(Optional<Side> winner, String reason) {
  public Result resultFor(Side side) {
    return winner.isEmpty() ? Result.DRAW : winner.get() == side ? Result.WIN : Result.LOSS;
  }

  /** The reason with the players named, such as "you reached the far row". */
  public String why(String firstName, String secondName) {
    boolean firstWon = resultFor(Side.FIRST) == Result.WIN;
    return reason
        .replace("{winner}", firstWon ? firstName : secondName)
        .replace("{loser}", firstWon ? secondName : firstName);
  }
}
