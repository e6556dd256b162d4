package org.plyground.game.text;

import java.util.Locale;
import org.plyground.game.BadInputException;
import org.plyground.game.Grid;
import org.plyground.game.Layout;
import org.plyground.game.Layout.Span;
import org.plyground.game.Notation;
import org.plyground.game.Position;
import org.plyground.game.Rules;
import org.plyground.game.Side;
import org.plyground.game.UserText;

/**
 * A whole notation for a game on a grid of up to nine rows: positions such as {@code x.o/.x./... o}
 * and, unless a subclass says otherwise, moves that name one square, such as {@code b2}.
 */
public class GridNotation implements Notation {
  protected final Rules rules;
  protected final Layout layout;
  protected final Grid grid;

  public GridNotation(Rules rules, Layout layout, Grid grid) {
    this.rules = rules;
    this.layout = layout;
    this.grid = grid;
  }

  @Override
  public String position(Position position) {
    return board(position) + " " + side(position.toMove());
  }

  protected final String board(Position position) {
    return grid.text(layout.marks(position));
  }

  @Override
  public Position parsePosition(String text) {
    GridText board = GridText.parse(text, grid);
    return layout.position(board.marks(), board.toMove().orElseGet(() -> impliedSide(board)));
  }

  /** The side to move on a board that does not name it. */
  protected Side impliedSide(GridText board) {
    throw new BadInputException("the board does not tell whose turn it is; add x or o, as in "
        + grid.text(board.marks()) + " x");
  }

  @Override
  public boolean isOneLine(String line) {
    return GridText.isOneLine(line);
  }

  @Override
  public String move(Position position, int move) {
    return grid.name(layout.span(position, move).to());
  }

  @Override
  public int parseMove(Position position, String text) {
    Span span = gesture(TextLine.plain(text).strip().toLowerCase(Locale.ROOT));
    return layout
        .move(rules, position, span)
        .orElseThrow(() -> new BadInputException(
            rules.outcome(position).isPresent() ? "the game is over" : whyIllegal(position, span)));
  }

  /** The squares of a move, whose text is in lower case. */
  protected Span gesture(String text) {
    if (!text.matches("[a-z]\\d")) {
      throw new BadInputException("expected a square such as b2, found " + UserText.quote(text));
    }
    return new Span(grid.square(text), grid.square(text));
  }

  protected String whyIllegal(Position position, Span span) {
    return grid.name(span.to()) + " is not a legal move";
  }

  @Override
  public String diagram(Position position) {
    return grid.diagram(layout.marks(position));
  }

  @Override
  public String side(Side side) {
    return Grid.letter(side);
  }
}
