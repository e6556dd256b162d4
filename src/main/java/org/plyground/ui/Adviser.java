package org.plyground.ui;

import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyground.game.Position;
import org.plyground.sitting.Analysis;
import org.plyground.sitting.Commentary;
import org.plyground.sitting.Line;
import org.plyground.sitting.Review;
import org.plyground.sitting.Sitting;
import org.plyground.sitting.Verdict;
import org.plyground.ui.parts.Worker;

/**
 * Gets hints and reviews off the event thread. An answer is shown only beside the position or line
 * that it is about. Nothing is given away during a game unless hints are on.
 */
final class Adviser {
  private final Table table;
  private final Worker hinter = new Worker(this::fail);
  private final Worker reviewer = new Worker(this::fail);
  private final Worker preparer = new Worker(this::fail);
  private @Nullable Analysis analysis;
  private Optional<Position> hinted = Optional.empty();
  private Optional<Line> reviewed = Optional.empty();
  private Map<Integer, Verdict> hints = Map.of();
  private Optional<Review> review = Optional.empty();
  private String failure = "";

  Adviser(Table table) {
    this.table = table;
  }

  /** One for each game, so that the solver's work is kept from move to move. */
  Analysis analysis() {
    if (analysis == null
        || !analysis.game().name().equals(table.sitting().game().name())) {
      close();
      Analysis fresh = new Analysis(table.sitting().listing());
      analysis = fresh;
      preparer.run(fresh::prepare);
    }
    return analysis;
  }

  void follow() {
    Sitting sitting = table.sitting();
    Analysis now = analysis();
    boolean on = table.settings.flag("hints");
    Optional<Position> position = Optional.of(sitting.position())
        .filter(shown -> on && sitting.outcome().isEmpty() && now.reaches(shown));
    if (!position.equals(hinted)) {
      hinted = position;
      hints = Map.of();
      failure = "";
      hinter.cancel();
      reviewer.cancel();
      reviewed = Optional.empty();
      position.ifPresent(shown -> hinter.run(job -> now.moves(shown, job), answer -> {
        hints = answer;
        table.refresh();
      }));
    }
    // The two share a solver, and the hints go first.
    boolean free = hinted.isEmpty() || !hints.isEmpty();
    Optional<Line> line = Optional.of(sitting.line()).filter(played -> free && reviews());
    if (!line.equals(reviewed)) {
      reviewed = line;
      reviewer.cancel();
      line.ifPresent(played -> reviewer.run(job -> Review.of(played, now, job), answer -> {
        review = Optional.of(answer);
        table.refresh();
      }));
    }
  }

  private void fail(String why) {
    failure = Commentary.sentence(why);
    table.refresh();
  }

  /** The verdict on each legal move; none while they are off or unknown. */
  Map<Integer, Verdict> hints() {
    return hints;
  }

  String outlook() {
    if (!table.settings.flag("hints")) {
      return "";
    } else if (hinted.isEmpty()) {
      return "Too large for exact hints yet.";
    } else if (hints.isEmpty()) {
      return failure.isEmpty() ? "Working out the hints…" : failure;
    }
    return new Commentary(table.sitting()).outlook(hints);
  }

  /** Whether the line's values may be shown. */
  boolean reviews() {
    return table.settings.flag("hints") || table.sitting().line().outcome().isPresent();
  }

  /** The verdicts so far. They hold for their positions even while a longer line is worked on. */
  Map<Position, Verdict> verdicts() {
    return review.filter(any -> reviews()).map(Review::verdicts).orElse(Map.of());
  }

  /** The review of the present line, if that is finished. */
  Optional<Review> review() {
    return review.filter(done ->
        done.line().equals(table.sitting().line()) && done.line().outcome().isPresent());
  }

  void close() {
    preparer.cancel();
    hinter.cancel();
    reviewer.cancel();
    hinted = Optional.empty();
    reviewed = Optional.empty();
    hints = Map.of();
    review = Optional.empty();
  }
}
