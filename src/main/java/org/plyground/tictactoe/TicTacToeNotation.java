package org.plyground.tictactoe;

import static org.plyground.tictactoe.TicTacToeLayout.GRID;

import java.util.Locale;
import org.plyground.game.BadInputException;
import org.plyground.game.Grid;
import org.plyground.game.Layout.Span;
import org.plyground.game.Notation;
import org.plyground.game.Position;
import org.plyground.game.Side;
import org.plyground.game.UserText;
import org.plyground.game.text.GridText;
import org.plyground.game.text.TextLine;

/** Positions such as {@code x.o/.x./...} and moves such as {@code b2}. */
record TicTacToeNotation(TicTacToeRules rules, TicTacToeLayout layout) implements Notation {
  @Override
  public String position(Position position) {
    return GRID.text(layout.marks(position));
  }

  @Override
  public Position parsePosition(String text) {
    GridText board = GridText.parse(text, GRID);
    Side byCount = board.marks().size() % 2 == 0 ? Side.FIRST : Side.SECOND;
    return layout.position(board.marks(), board.toMove().orElse(byCount));
  }

  @Override
  public boolean isOneLine(String line) {
    return GridText.isOneLine(line);
  }

  @Override
  public String move(Position position, int move) {
    return GRID.name(move);
  }

  @Override
  public int parseMove(Position position, String text) {
    String name = TextLine.plain(text).strip().toLowerCase(Locale.ROOT);
    if (!name.matches("[a-z]\\d")) {
      throw new BadInputException("expected a square such as b2, found " + UserText.quote(text));
    }
    int square = GRID.square(name);
    return layout
        .move(rules, position, new Span(square, square))
        .orElseThrow(() -> new BadInputException(
            rules.outcome(position).isPresent() ? "the game is over" : name + " is taken"));
  }

  @Override
  public String diagram(Position position) {
    return GRID.diagram(layout.marks(position));
  }

  @Override
  public String side(Side side) {
    return Grid.letter(side);
  }
}
