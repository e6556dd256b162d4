package org.plyground.pawns;

import static org.plyground.pawns.Bitboards.HOME_ROW;

import java.util.ArrayList;
import java.util.List;
import org.plyground.game.BadInputException;
import org.plyground.game.Grid;
import org.plyground.game.Layout;
import org.plyground.game.Position;
import org.plyground.game.Side;

/** Translates between the mover's bitboards and the board as it is drawn, with x on top. */
record PawnLayout(Grid grid) implements Layout {
  @Override
  public Style style() {
    return Style.CHEQUERED;
  }

  @Override
  public double width() {
    return grid.columns();
  }

  @Override
  public double height() {
    return grid.rows();
  }

  @Override
  public List<Spot> spots() {
    return grid.spots();
  }

  @Override
  public List<Mark> marks(Position position) {
    Side mover = position.toMove();
    List<Mark> marks = new ArrayList<>();
    for (long rest = position.a() | position.b(); rest != 0; rest &= rest - 1) {
      Side side = (position.a() & rest & -rest) != 0 ? mover : mover.other();
      marks.add(Grid.piece(side, square(Long.numberOfTrailingZeros(rest), mover)));
    }
    return marks;
  }

  @Override
  public Span span(Position position, int move) {
    Side mover = position.toMove();
    return new Span(square(PawnRules.from(move), mover), square(PawnRules.to(move), mover));
  }

  /** The pawn that got through, or else the pawns that are stuck. */
  @Override
  public List<Integer> decisive(Position finished) {
    long through = finished.b() & HOME_ROW;
    Position shown = new Position(through != 0 ? through : finished.a(), 0, finished.toMove());
    return marks(shown).stream().map(mark -> mark.span().from()).toList();
  }

  @Override
  public Position position(List<Mark> marks, Side toMove) {
    long mover = pawns(marks, toMove, toMove);
    long other = pawns(marks, toMove.other(), toMove);
    if (mover >>> 8 * (grid.rows() - 1) != 0) {
      throw new BadInputException(
          Grid.letter(toMove) + " has a pawn on the far row, so it cannot be the side to move");
    }
    if (other == 0) {
      throw new BadInputException(
          Grid.letter(toMove.other()) + " has no pawn, so it cannot have made the last move");
    }
    return new Position(mover, other, toMove);
  }

  private long pawns(List<Mark> marks, Side side, Side viewer) {
    long pawns = 0;
    for (Mark mark : marks) {
      int square = mark.span().from();
      if (mark.side() == side) {
        pawns |= 1L << 8 * seenBy(viewer, grid.row(square)) + grid.column(square);
      }
    }
    if (Long.bitCount(pawns) > grid.columns()) {
      throw new BadInputException("expected at most %d pawns a side, found %d of %s"
          .formatted(grid.columns(), Long.bitCount(pawns), Grid.letter(side)));
    }
    return pawns;
  }

  private int square(int bit, Side viewer) {
    return grid.square(seenBy(viewer, bit >> 3), bit & 7);
  }

  private int seenBy(Side viewer, int row) {
    return viewer == Side.FIRST ? row : grid.rows() - 1 - row;
  }
}
