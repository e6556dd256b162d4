package org.plyground.tictactoe;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.plyground.game.BadInputException;
import org.plyground.game.Grid;
import org.plyground.game.Layout;
import org.plyground.game.Position;
import org.plyground.game.Side;

/** Three rows of three cells. */
final class TicTacToeLayout implements Layout {
  static final Grid GRID = new Grid(3, 3);

  @Override
  public Style style() {
    return Style.GRID;
  }

  @Override
  public double width() {
    return GRID.columns();
  }

  @Override
  public double height() {
    return GRID.rows();
  }

  @Override
  public List<Spot> spots() {
    return GRID.spots();
  }

  @Override
  public List<Mark> marks(Position position) {
    List<Mark> marks = new ArrayList<>();
    for (int square : squares(position.a() | position.b())) {
      boolean movers = (position.a() >> square & 1) != 0;
      marks.add(Grid.piece(movers ? position.toMove() : position.toMove().other(), square));
    }
    return marks;
  }

  @Override
  public Span span(Position position, int move) {
    return new Span(move, move);
  }

  @Override
  public List<Integer> decisive(Position finished) {
    return squares(TicTacToeRules.completed(finished.b()));
  }

  private static List<Integer> squares(long set) {
    return IntStream.range(0, 9)
        .filter(square -> (set >> square & 1) != 0)
        .boxed()
        .toList();
  }

  @Override
  public Position position(List<Mark> marks, Side toMove) {
    long[] squares = new long[2];
    marks.forEach(mark -> squares[mark.side().ordinal()] |= 1L << mark.span().from());
    int crosses = Long.bitCount(squares[0]);
    int noughts = Long.bitCount(squares[1]);
    if (crosses - noughts != toMove.ordinal()) {
      throw new BadInputException("x moves first, so it has as many marks as o on its turn"
          + " and one more on o's; found " + crosses + " x and " + noughts + " o");
    }
    long mover = squares[toMove.ordinal()];
    if (TicTacToeRules.completed(mover) != 0) {
      throw new BadInputException(
          Grid.letter(toMove) + " has three in a row, so the game was over before the last move");
    }
    return new Position(mover, squares[toMove.other().ordinal()], toMove);
  }
}
