package org.plyground.learn;

import org.plyground.game.Position;

/** A board that a learner's move created, and why it now thinks worse or better of that move. */
public record Lesson(Position board, Reason reason) {
  /** What followed the move. */
  public enum Reason {
    LOST("It will not create this board again: the game was lost before its next turn."),
    DEAD_END("It knows this board is lost: after the reply, every move it had was on its list."),
    LAST_BEAD("It gave up the bead for the move that made this board: the game was lost."),
    EMPTY_BOX("It gave up the bead for the move that made this board: the next box was empty."),
    PUNISHED("It lost, so each of its moves gave up a bead. This was the last."),
    REWARDED("It did not lose, so each of its moves gained beads. This was the last.");

    private final String sentence;

    Reason(String sentence) {
      this.sentence = sentence;
    }
  }

  public String sentence() {
    return reason.sentence;
  }
}
