package org.plyground.tictactoe;

import org.plyground.game.Layout.Span;
import org.plyground.game.Position;
import org.plyground.game.Side;
import org.plyground.game.text.GridNotation;
import org.plyground.game.text.GridText;

/** Positions such as {@code x.o/.x./...}, whose marks tell the side to move. */
final class TicTacToeNotation extends GridNotation {
  TicTacToeNotation(TicTacToeRules rules, TicTacToeLayout layout) {
    super(rules, layout, TicTacToeLayout.GRID);
  }

  @Override
  public String position(Position position) {
    return board(position);
  }

  @Override
  protected Side impliedSide(GridText board) {
    return board.marks().size() % 2 == 0 ? Side.FIRST : Side.SECOND;
  }

  @Override
  protected String whyIllegal(Position position, Span span) {
    return grid.name(span.to()) + " is taken";
  }
}
