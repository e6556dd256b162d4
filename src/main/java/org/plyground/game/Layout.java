package org.plyground.game;

import java.util.List;
import java.util.Optional;

/**
 * Where things stand on a game's board, free of any drawing library. One painter and one controller
 * read it, so every game gets the same dragging, keyboard play, arrows and accessible names.
 */
public interface Layout {
  /** What the board and its marks look like. */
  enum Style {
    /** Pieces that move between squares. */
    CHEQUERED,
    /** Marks that are placed in the cells of a grid. */
    GRID,
    /** Lines that are drawn between dots. */
    DOTS
  }

  /** A square or dot, by its centre. A square's side is one unit, and y grows downwards. */
  record Spot(String name, double x, double y) {}

  /** Two indices into {@link #spots}: a move, a line or, when they are equal, a single spot. */
  record Span(int from, int to) {}

  /** A piece on a spot, or a line between two. */
  record Mark(Side side, Span span) {}

  Style style();

  double width();

  double height();

  /** The spots, placed as the notation draws them. */
  List<Spot> spots();

  List<Mark> marks(Position position);

  /** The gesture that makes a legal move. */
  Span span(Position position, int move);

  /** The spots that show why a finished game is over, such as the corners of the triangle. */
  List<Integer> decisive(Position finished);

  /** The free lines or squares that a side could take only by losing, whoever is to move. */
  default List<Span> fatal(Position position, Side side) {
    return List.of();
  }

  /** The position that has these marks; throws {@link BadInputException} if it is impossible. */
  Position position(List<Mark> marks, Side toMove);

  /** The legal move that a gesture makes. A line may be drawn from either end. */
  default Optional<Integer> move(Rules rules, Position position, Span gesture) {
    Span reversed = new Span(gesture.to(), gesture.from());
    for (int move : rules.moves(position)) {
      Span span = span(position, move);
      if (span.equals(gesture) || style() == Style.DOTS && span.equals(reversed)) {
        return Optional.of(move);
      }
    }
    return Optional.empty();
  }
}
