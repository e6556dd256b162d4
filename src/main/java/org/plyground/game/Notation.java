package org.plyground.game;

/** A game's positions and moves as text. Readers throw {@link BadInputException}. */
public interface Notation {
  /** The position on one line; {@link #parsePosition} is its inverse. */
  String position(Position position);

  /** Reads one position, written on one line or drawn over several. */
  Position parsePosition(String text);

  /** A move that is legal in the position. */
  String move(Position position, int move);

  /** Reads a move, and says why if it is not legal in the position. */
  int parseMove(Position position, String text);

  /** The board in ASCII with its coordinates, over several lines. */
  String diagram(Position position);

  /** What the game calls a side, such as "x" or "red". */
  String side(Side side);

  /** Whether a line of a file is meant as a whole position, and not as a title or a drawn row. */
  default boolean isOneLine(String line) {
    return true;
  }

  /** A regular expression for a typed move, which matters if one may hold a space or a comma. */
  default String moveShape() {
    return "[^\\s,;]+";
  }
}
