package org.plyground.game;

/**
 * One of the ways in which a game can be over.
 *
 * @param result the result for the side that would move next
 * @param reason a clause in the past tense, in which {@code {winner}} and {@code {loser}} stand for
 *     the players
 */
public record Ending(Result result, String reason) {
  public Outcome outcome(Side toMove) {
    return new Outcome(result.winner(toMove), reason);
  }
}
