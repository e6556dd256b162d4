package org.plyground.pawns;

import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.game.Grid;
import org.plyground.search.Evaluation;
import org.plyground.solve.Hints;

/** The pawn game on a board of one size. */
public record Pawns(int rows, int columns) {
  public static final int LEAST_ROWS = 3;
  public static final int MOST = 8;

  private static final String HOW_TO_PLAY = "A pawn steps one square forward onto an empty square,"
      + " or captures one square diagonally forward. x moves first. You win when one of your"
      + " pawns reaches the far row, or when your opponent has no move.";

  public Pawns {
    if (rows < LEAST_ROWS || rows > MOST || columns < 1 || columns > MOST) {
      throw new BadInputException(
          "expected a board of 3 to 8 rows and 1 to 8 columns, found " + rows + "x" + columns);
    }
  }

  public Game game() {
    Grid grid = new Grid(rows, columns);
    PawnRules rules = new PawnRules(rows, columns);
    PawnLayout layout = new PawnLayout(grid);
    String size = rows + "x" + columns;
    String title = switch (size) {
      case "3x3" -> "Hexapawn";
      case "4x4" -> "Octapawn";
      case "5x5" -> "Decapawn";
      default -> "Pawns " + size;
    };
    return new Game(
        "pawns:" + size, title, HOW_TO_PLAY, rules, new PawnNotation(rules, layout, grid), layout);
  }

  public Evaluation evaluation() {
    return new PawnEvaluation(rows);
  }

  public Hints hints() {
    return new PawnHints(new PawnRules(rows, columns));
  }
}
