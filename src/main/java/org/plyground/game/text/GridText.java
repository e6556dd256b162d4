package org.plyground.game.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.plyground.game.BadInputException;
import org.plyground.game.Grid;
import org.plyground.game.Layout.Mark;
import org.plyground.game.Side;
import org.plyground.game.UserText;

/**
 * A board of squares that was read from text, with the side to move if the text names it. Its
 * pieces are x and o, or else P for White, who is x and stands at the bottom, and p for Black.
 */
public record GridText(Grid grid, List<Mark> marks, Optional<Side> toMove) {
  private static final String EXAMPLE = "xx./..x/ooo";

  /** Whether a line is meant as a whole board, with slashes between its rows. */
  public static boolean isOneLine(String line) {
    return GridRows.isOneLine(line);
  }

  /** The size of the first board in a text, for a game that takes its size from the position. */
  public static Grid size(String text) {
    for (TextLine line : TextLine.of(text)) {
      if (isOneLine(line.text())) {
        try {
          return read(new GridRows(line.text())).grid();
        } catch (BadInputException e) {
          throw line.error(String.valueOf(e.getMessage()));
        }
      }
    }
    GridRows found = new GridRows(text);
    Grid grid = read(found).grid();
    refuseDoubtfulSize(found.rows);
    return grid;
  }

  /** Reads a board that must have the given size. */
  public static GridText parse(String text, Grid expected) {
    GridText board = read(new GridRows(text));
    if (board.grid.rows() != expected.rows() || board.grid.columns() != expected.columns()) {
      throw new BadInputException("expected %s rows of %s squares, found %s of %s"
          .formatted(expected.rows(), expected.columns(), board.grid.rows(), board.grid.columns()));
    }
    return board;
  }

  private static GridText read(GridRows found) {
    List<GridLine> rows = found.rows;
    if (rows.isEmpty() || rows.get(0).width() == 0) {
      throw new BadInputException(
          "expected a board such as " + EXAMPLE + ", found no row of squares");
    }
    StringBuilder all = new StringBuilder();
    rows.forEach(row -> all.append(row.cells()));
    String cells = all.toString();
    Grid grid = shape(rows, cells);
    boolean chess = cells.contains("p") || cells.contains("P");
    if (chess && !GridLine.consistsOf(cells, "pP._-")) {
      throw new BadInputException("expected pieces of x and o, or of P and p, found both kinds");
    }
    if (!chess) {
      refuseFallingRanks(rows);
    }
    List<Mark> marks = new ArrayList<>();
    for (int i = 0; i < cells.length(); i++) {
      int piece = "xXPoOp".indexOf(cells.charAt(i));
      if (piece >= 0) {
        int row = chess ? grid.rows() - 1 - grid.row(i) : grid.row(i);
        marks.add(
            Grid.piece(piece < 3 ? Side.FIRST : Side.SECOND, grid.square(row, grid.column(i))));
      }
    }
    return new GridText(grid, marks, toMove(found.sides, chess));
  }

  private static Grid shape(List<GridLine> rows, String cells) {
    Grid grid = new Grid(rows.size(), rows.get(0).width());
    boolean noEmptySquare = GridLine.consistsOf(cells, "xXoOpP");
    boolean drawn = rows.size() == 1 || !rows.get(0).source().equals(rows.get(1).source());
    boolean ragged = rows.stream().anyMatch(row -> row.width() != grid.columns());
    if (noEmptySquare && drawn && (ragged || grid.rows() != 3 || grid.columns() != 3)) {
      throw new BadInputException("no square is marked as empty, and spaces do not show where a"
          + " piece stands; write a dot for each empty square, as in " + EXAMPLE);
    }
    for (int i = 1; i < rows.size(); i++) {
      GridLine row = rows.get(i);
      if (row.width() != grid.columns()) {
        throw row.source()
            .error("expected %s squares in row %s, as in the first row, found %s in %s"
                .formatted(grid.columns(), i + 1, row.width(), UserText.quote(row.cells())));
      }
    }
    return grid;
  }

  private static Optional<Side> toMove(Set<String> words, boolean chess) {
    Side toMove = null;
    for (String word : words) {
      if (!chess && (word.startsWith("w") || word.startsWith("b"))) {
        throw new BadInputException("expected x or o as the side to move, found "
            + UserText.quote(word) + ", which could be either");
      }
      Side side = "xfw".indexOf(word.charAt(0)) >= 0 ? Side.FIRST : Side.SECOND;
      if (toMove != null && toMove != side) {
        throw new BadInputException(
            "expected one side to move, found " + String.join(" and ", words));
      }
      toMove = side;
    }
    return Optional.ofNullable(toMove);
  }

  private static void refuseFallingRanks(List<GridLine> rows) {
    if (rows.size() > 1
        && rows.get(rows.size() - 1).labels().contains("1")
        && rows.get(0).labels().contains(Integer.toString(rows.size()))) {
      throw rows.get(0)
          .source()
          .error("the ranks count upwards, so the board could face either way; put rank 1, where"
              + " x starts, on top, as in " + EXAMPLE);
    }
  }

  /** Without a size to hold it against, a drawing must not leave its own in doubt. */
  private static void refuseDoubtfulSize(List<GridLine> rows) {
    boolean dots = rows.stream().anyMatch(row -> row.cells().contains("."));
    for (int i = 0; i < rows.size(); i++) {
      TextLine line = rows.get(i).source();
      if (dots && GridLine.consistsOf(rows.get(i).cells(), "-")) {
        throw line.error(
            "dashes among dots could be an empty row or a border; write dots for a row");
      }
      if (i >= 3 && i <= rows.size() - 3 && gapAbove(rows, i) > gapAbove(rows, 1)) {
        throw line.error("this could start a second board; a file holds one drawn board, or else"
            + " positions one a line, such as " + EXAMPLE + " o");
      }
    }
  }

  private static int gapAbove(List<GridLine> rows, int i) {
    return rows.get(i).source().number() - rows.get(i - 1).source().number();
  }
}
