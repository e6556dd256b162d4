package org.plyground.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.plyground.game.Layout.Mark;

/** A board of x and o that was read from text, with the side to move if the text names it. */
public record GridText(Grid grid, List<Mark> marks, Optional<Side> toMove) {
  public static GridText parse(String text) {
    String[] words = text.strip().toLowerCase(Locale.ROOT).split("\\s+", -1);
    if (words.length > 2 || words.length == 2 && !words[1].matches("[xo]")) {
      throw new BadInputException("expected a board such as xx./..x/ooo o, found " + text);
    }
    String[] rows = words[0].split("/", -1);
    Grid grid = new Grid(rows.length, rows[0].length());
    List<Mark> marks = new ArrayList<>();
    for (int row = 0; row < rows.length; row++) {
      if (rows[row].length() != grid.columns() || !rows[row].matches("[xo.]+")) {
        throw new BadInputException("expected %d squares of x, o or . in row %d, found %s"
            .formatted(grid.columns(), row + 1, rows[row]));
      }
      for (int column = 0; column < grid.columns(); column++) {
        char cell = rows[row].charAt(column);
        if (cell != '.') {
          marks.add(Grid.piece(cell == 'x' ? Side.FIRST : Side.SECOND, grid.square(row, column)));
        }
      }
    }
    Optional<Side> toMove = words.length == 1
        ? Optional.empty()
        : Optional.of(words[1].equals("x") ? Side.FIRST : Side.SECOND);
    return new GridText(grid, marks, toMove);
  }

  /** Reads a board that must have the given size. */
  public static GridText parse(String text, Grid expected) {
    GridText board = parse(text);
    if (!board.grid.equals(expected)) {
      throw new BadInputException("expected %d rows of %d squares, found %d of %d"
          .formatted(expected.rows(), expected.columns(), board.grid.rows(), board.grid.columns()));
    }
    return board;
  }
}
