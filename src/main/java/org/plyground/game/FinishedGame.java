package org.plyground.game;

import java.util.List;

/**
 * A game that was played to its end, or until a player resigned or forfeited.
 *
 * @param positions every position in order, one more than there are moves
 */
public record FinishedGame(List<Position> positions, List<Integer> moves, Outcome outcome) {
  public Position last() {
    return positions.get(positions.size() - 1);
  }
}
