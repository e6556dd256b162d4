package org.plyground.ui;

import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.plyground.draw.BoardPainter;
import org.plyground.draw.Palette;
import org.plyground.game.Game;
import org.plyground.game.Layout;
import org.plyground.game.Layout.Mark;
import org.plyground.game.Layout.Span;
import org.plyground.game.Layout.Style;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Side;
import org.plyground.learn.Learner;
import org.plyground.sitting.Line;
import org.plyground.sitting.Review;
import org.plyground.sitting.Sitting;
import org.plyground.sitting.Verdict;
import org.plyground.ui.board.Scene;
import org.plyground.ui.theme.Theme;

/** Decides what the board shows. */
final class Scenes {
  private Scenes() {}

  /** {@code pupil} is the learner whose forbidden moves are to be crossed out. */
  static Scene of(Table table, Optional<Learner> pupil) {
    Sitting sitting = table.sitting();
    Game game = sitting.game();
    if (table.setup().isPresent()) {
      return new Scene(
          game,
          table.setup().get().marks(),
          Optional.empty(),
          Side.FIRST,
          List.of(),
          true,
          (g, painter) -> {});
    }
    Position position = sitting.position();
    List<Span> legal = Arrays.stream(
            sitting.awaitsPerson() ? game.rules().moves(position) : new int[0])
        .mapToObj(move -> game.layout().span(position, move))
        .toList();
    BiConsumer<Graphics2D, BoardPainter> overlay =
        game.rules().outcome(position).isPresent()
            ? (g, painter) -> painter.ending(g, position)
            : fatalLines(table)
                .andThen(hints(table))
                .andThen(mistake(table))
                .andThen(forbidden(sitting, pupil));
    return new Scene(
        game,
        game.layout().marks(position),
        Optional.of(sitting.place() - 1).filter(index -> index >= 0).map(sitting.line()::span),
        position.toMove(),
        legal,
        false,
        overlay);
  }

  private static BiConsumer<Graphics2D, BoardPainter> hints(Table table) {
    Sitting sitting = table.sitting();
    Map<Span, Verdict> hints = new LinkedHashMap<>();
    table
        .adviser
        .hints()
        .forEach((move, verdict) ->
            hints.put(sitting.game().layout().span(sitting.position(), move), verdict));
    return (g, painter) -> {
      hints.forEach((span, verdict) -> {
        // Sim has a line for every move, and those that do not win would drown the drawn ones.
        boolean faint = painter.geometry().style() == Style.DOTS && verdict.result() != Result.WIN;
        painter.arrow(g, span, Palette.fade(Theme.palette().of(verdict.result()), faint ? 0.4 : 1));
      });
      hints.forEach((span, verdict) ->
          painter.label(g, span, verdict.label(), Theme.palette().of(verdict.result())));
    };
  }

  /** On the position before the game's mistake: what was played, and what was better. */
  private static BiConsumer<Graphics2D, BoardPainter> mistake(Table table) {
    Sitting sitting = table.sitting();
    Line line = sitting.line();
    Optional<Review.Mistake> shown = table
        .adviser
        .review()
        .flatMap(Review::mistake)
        .filter(mistake -> mistake.index() == sitting.place() && !table.settings.flag("hints"));
    return (g, painter) -> shown.ifPresent(mistake -> {
      Span better = line.game().layout().span(line.position(mistake.index()), mistake.better());
      painter.arrow(g, line.span(mistake.index()), Theme.palette().loss());
      painter.arrow(g, better, Theme.palette().win());
      painter.label(g, line.span(mistake.index()), "played", Theme.palette().loss());
      painter.label(g, better, "better", Theme.palette().win());
    });
  }

  private static BiConsumer<Graphics2D, BoardPainter> fatalLines(Table table) {
    Layout layout = table.sitting().game().layout();
    Position position = table.sitting().position();
    List<Mark> fatal = Arrays.stream(Side.values())
        .filter(side -> table.settings.flag("triangles." + side))
        .flatMap(side -> layout.fatal(position, side).stream().map(span -> new Mark(side, span)))
        .toList();
    return (g, painter) -> fatal.forEach(mark -> painter.warning(g, mark));
  }

  /**
   * A learner replies at once, so on the person's turn these are the moves that it just avoided.
   */
  private static BiConsumer<Graphics2D, BoardPainter> forbidden(
      Sitting sitting, Optional<Learner> pupil) {
    List<Span> spans = new ArrayList<>();
    for (int place = sitting.place(); place >= Math.max(0, sitting.place() - 1); place--) {
      Position position = sitting.line().position(place);
      if (pupil.isPresent() && sitting.seat(position.toMove()).learner().equals(pupil)) {
        pupil
            .get()
            .forbidden(position)
            .forEach(move -> spans.add(sitting.game().layout().span(position, move)));
        break;
      }
    }
    return (g, painter) -> spans.forEach(span -> painter.crossedOut(g, span));
  }
}
