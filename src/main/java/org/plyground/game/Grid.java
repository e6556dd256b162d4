package org.plyground.game;

import java.util.List;
import java.util.stream.IntStream;
import org.plyground.game.Layout.Mark;
import org.plyground.game.Layout.Span;
import org.plyground.game.Layout.Spot;

/** A board of squares, numbered in reading order. {@code a1} is the top left one. */
public record Grid(int rows, int columns) {
  public List<Spot> spots() {
    return IntStream.range(0, rows * columns)
        .mapToObj(i -> new Spot(name(i), column(i) + 0.5, row(i) + 0.5))
        .toList();
  }

  public int row(int square) {
    return square / columns;
  }

  public int column(int square) {
    return square % columns;
  }

  public int square(int row, int column) {
    return row * columns + column;
  }

  public String name(int square) {
    return "" + (char) ('a' + column(square)) + (row(square) + 1);
  }

  /** The square with a name such as {@code b2}, in lower case. */
  public int square(String name) {
    int column = name.charAt(0) - 'a';
    int row = name.charAt(1) - '1';
    if (column < 0 || column >= columns || row < 0 || row >= rows) {
      throw new BadInputException(
          "expected a square from a1 to " + name(rows * columns - 1) + ", found " + name);
    }
    return square(row, column);
  }

  public static Mark piece(Side side, int square) {
    return new Mark(side, new Span(square, square));
  }

  /** The letter of a side's pieces. */
  public static String letter(Side side) {
    return side == Side.FIRST ? "x" : "o";
  }

  /** The rows of x, o and dots, with slashes between them. */
  public String text(List<Mark> marks) {
    StringBuilder text = new StringBuilder((".".repeat(columns) + "/").repeat(rows));
    for (Mark mark : marks) {
      int square = mark.span().from();
      text.setCharAt(square + row(square), letter(mark.side()).charAt(0));
    }
    return text.substring(0, text.length() - 1);
  }

  /** The board with its files above and its ranks beside it. */
  public String diagram(List<Mark> marks) {
    StringBuilder diagram = new StringBuilder("  ");
    for (int column = 0; column < columns; column++) {
      diagram.append(' ').append((char) ('a' + column));
    }
    int rank = 1;
    for (String row : text(marks).split("/", -1)) {
      diagram.append('\n').append(rank++).append(' ');
      row.chars().forEach(cell -> diagram.append(' ').append((char) cell));
    }
    return diagram.toString();
  }
}
