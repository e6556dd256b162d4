package org.plyground.ui;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.Side;
import org.plyground.learn.Learner;
import org.plyground.sitting.Line;
import org.plyground.sitting.Seat;
import org.plyground.sitting.Sitting;
import org.plyground.store.MemoryFile;
import org.plyground.ui.learning.LearningPanel;
import org.plyground.ui.learning.LearningPanel.Pupil;

/** Puts the learning panel in touch with the table. */
final class Classroom implements LearningPanel.Host {
  final LearningPanel panel;
  private final Table table;
  private final Runnable emptied;
  private Optional<Pupil> pupil = Optional.empty();

  /** {@code emptied} hears when the last learner has left the table. */
  Classroom(Table table, Runnable emptied) {
    this.table = table;
    this.emptied = emptied;
    panel = new LearningPanel(this);
    panel.show(null);
    table.watch(this::follow);
  }

  /** If both seats hold learners, the panel is about the second. */
  private void follow() {
    Sitting sitting = table.sitting();
    Optional<Pupil> seated = Stream.of(Side.SECOND, Side.FIRST)
        .flatMap(side -> sitting.seat(side).learner().stream()
            .map(learner -> new Pupil(
                sitting.listing(), learner, side, sitting.seat(side).memory().orElse(null))))
        .findFirst();
    if (!seated.equals(pupil)) {
      pupil = seated;
      panel.show(seated.orElse(null));
      if (seated.isEmpty()) {
        emptied.run();
      }
    }
  }

  /** The learner whose forbidden moves are to be shown. */
  Optional<Learner> shownLearner() {
    return pupil.filter(any -> panel.showsForbidden()).map(Pupil::learner);
  }

  @Override
  public void setUp(List<Integer> moves) {
    table.play(
        sitting -> sitting.start(Line.of(sitting.game(), sitting.game().rules().start(), moves)));
  }

  @Override
  public void swapSides() {
    table.play(Sitting::swapSides);
  }

  @Override
  public void open(MemoryFile file) {
    Listing listing = Games.named(file.learner().game().name());
    boolean second = file.learner().kind().plays(listing.game(), Side.SECOND)
        && pupil.map(Pupil::side).orElse(Side.SECOND) == Side.SECOND;
    table.load(() -> {
      Seat learner = table.roster.use(file);
      return new Sitting(
          listing,
          second ? Seat.PERSON : learner,
          second ? learner : Seat.PERSON,
          Line.of(listing.game()));
    });
  }

  @Override
  public Runnable resetScore() {
    Runnable restore = table.sitting().resetScore();
    table.refresh();
    return () -> {
      restore.run();
      table.refresh();
    };
  }

  @Override
  public void repaintBoard() {
    table.refresh();
  }

  @Override
  public void status(String line) {
    table.tell(line);
  }

  @Override
  public void complain(String why) {
    table.complain(why);
  }
}
