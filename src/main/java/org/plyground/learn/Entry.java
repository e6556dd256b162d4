package org.plyground.learn;

import java.util.List;
import org.plyground.game.Position;

/**
 * One thing that a learner knows: a board to avoid, or a box with its beads.
 *
 * @param moveNumber the move that created the board or that the box decides, counting both sides'
 *     moves from 1; {@link #SET_UP} if that game did not begin at the start
 * @param beads for each move of a box that is not the image of an earlier one; none for a board
 */
public record Entry(int moveNumber, Position board, List<Beads> beads) {
  public static final int SET_UP = 0;

  /** How many beads stand for a move. */
  public record Beads(int move, int count) {}

  /** The name of its group. */
  public String heading() {
    return moveNumber == SET_UP ? "From set-up positions" : "Move " + moveNumber;
  }
}
