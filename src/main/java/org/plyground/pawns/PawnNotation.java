package org.plyground.pawns;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyground.game.BadInputException;
import org.plyground.game.Grid;
import org.plyground.game.Layout.Mark;
import org.plyground.game.Layout.Span;
import org.plyground.game.Position;
import org.plyground.game.Side;
import org.plyground.game.UserText;
import org.plyground.game.text.GridNotation;
import org.plyground.game.text.GridText;

/** Positions such as {@code xx./..x/ooo o} and moves such as {@code c1c2}. */
final class PawnNotation extends GridNotation {
  private static final Pattern MOVE =
      Pattern.compile("([a-z]\\d)\\s*+(?:->|[-x:,]|to)?\\s*+([a-z]\\d)");

  PawnNotation(PawnRules rules, PawnLayout layout, Grid grid) {
    super(rules, layout, grid);
  }

  /** Until a pawn is captured every move is one step, so the steps taken tell whose turn it is. */
  @Override
  protected Side impliedSide(GridText board) {
    List<Mark> marks = board.marks();
    int lead = 0;
    for (Mark mark : marks) {
      int row = grid.row(mark.span().from());
      lead += mark.side() == Side.FIRST ? row : row - (grid.rows() - 1);
    }
    boolean captured = marks.size() != 2 * grid.columns();
    if (captured || lead < 0 || lead > 1) {
      throw new BadInputException(
          (captured ? "after a capture the board does not tell" : "the steps taken do not tell")
              + " whose turn it is; add x or o, as in " + grid.text(marks) + " x");
    }
    return lead == 0 ? Side.FIRST : Side.SECOND;
  }

  @Override
  public String moveShape() {
    return MOVE.pattern();
  }

  @Override
  public String move(Position position, int move) {
    Span span = layout.span(position, move);
    return grid.name(span.from()) + grid.name(span.to());
  }

  @Override
  protected Span gesture(String text) {
    Matcher squares = MOVE.matcher(text);
    if (!squares.matches()) {
      throw new BadInputException("expected a move such as a1a2, found " + UserText.quote(text));
    }
    return new Span(grid.square(squares.group(1)), grid.square(squares.group(2)));
  }

  @Override
  protected String whyIllegal(Position position, Span span) {
    Side mover = position.toMove();
    if (!layout.marks(position).contains(Grid.piece(mover, span.from()))) {
      return side(mover) + " is to move and has no pawn on " + grid.name(span.from());
    }
    int ahead = (grid.row(span.to()) - grid.row(span.from())) * (mover == Side.FIRST ? 1 : -1);
    int aside = Math.abs(grid.column(span.to()) - grid.column(span.from()));
    if (ahead != 1 || aside > 1) {
      return "a pawn moves one square forward, so it cannot go from " + grid.name(span.from())
          + " to " + grid.name(span.to());
    }
    return aside == 0
        ? grid.name(span.to()) + " is blocked: a pawn captures only diagonally"
        : "a pawn moves diagonally only to capture, and no opposing pawn is on "
            + grid.name(span.to());
  }
}
