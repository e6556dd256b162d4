package org.plyground.tictactoe;

import org.plyground.game.Game;
import org.plyground.search.Evaluation;

/** Three in a row on a board of three by three. */
public final class TicTacToe {
  private static final String HOW_TO_PLAY = "Take turns to mark an empty square. x moves first."
      + " Three of your marks in a row, a column or a diagonal win; a full board is a draw.";

  private TicTacToe() {}

  public static Game game() {
    TicTacToeRules rules = new TicTacToeRules();
    TicTacToeLayout layout = new TicTacToeLayout();
    return new Game(
        "tictactoe",
        "Tic-tac-toe",
        HOW_TO_PLAY,
        rules,
        new TicTacToeNotation(rules, layout),
        layout);
  }

  /** The lines that the mover can still complete, less those that the opponent can. */
  public static Evaluation evaluation() {
    return (mover, other) -> {
      int score = 0;
      for (int line : TicTacToeRules.LINES) {
        score += ((other & line) == 0 ? 1 : 0) - ((mover & line) == 0 ? 1 : 0);
      }
      return score;
    };
  }
}
