package org.plyground.ui.board;

import java.awt.Graphics2D;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.plyground.draw.BoardPainter;
import org.plyground.game.Game;
import org.plyground.game.Layout.Mark;
import org.plyground.game.Layout.Span;
import org.plyground.game.Layout.Spot;
import org.plyground.game.Layout.Style;
import org.plyground.game.Side;

/**
 * All that the board is told.
 *
 * @param legal the gestures that make a move; none while no person may move
 * @param editing whether any square may be clicked, and any line drawn
 * @param overlay what is painted over the marks once they stand still
 */
public record Scene(
    Game game,
    List<Mark> marks,
    Optional<Span> lastMove,
    Side mover,
    List<Span> legal,
    boolean editing,
    BiConsumer<Graphics2D, BoardPainter> overlay) {

  Style style() {
    return game.layout().style();
  }

  boolean sameBoard(Scene other) {
    return game.name().equals(other.game.name())
        && new HashSet<>(marks).equals(new HashSet<>(other.marks));
  }

  Optional<Side> pieceOn(int spot) {
    return marks.stream()
        .filter(mark -> mark.span().equals(new Span(spot, spot)))
        .map(Mark::side)
        .findFirst();
  }

  /** Whether a drag may start here. */
  boolean canPick(int spot) {
    return switch (style()) {
      case DOTS -> editing || !legal.isEmpty();
      case CHEQUERED -> !legal.isEmpty() && pieceOn(spot).equals(Optional.of(mover));
      case GRID -> false;
    };
  }

  boolean allows(int from, int to) {
    return legal.contains(new Span(from, to))
        || style() == Style.DOTS && legal.contains(new Span(to, from));
  }

  /** A spot in words, such as "b2, x" or "3, red to 0, blue to 4". */
  String describe(int spot) {
    List<Spot> spots = game.layout().spots();
    StringBuilder words = new StringBuilder(spots.get(spot).name());
    for (Mark mark : marks) {
      Span span = mark.span();
      if (span.from() == spot || span.to() == spot) {
        words.append(", ").append(game.notation().side(mark.side()));
        if (span.from() != span.to()) {
          words.append(" to ").append(spots.get(span.from() + span.to() - spot).name());
        }
      }
    }
    return words.toString();
  }
}
