package org.plyground.ui;

import java.util.List;
import java.util.Optional;
import javax.swing.Timer;
import org.plyground.game.Side;
import org.plyground.sitting.Seat;
import org.plyground.sitting.Sitting;
import org.plyground.sitting.Turn;
import org.plyground.ui.parts.Worker;

/** Gets the programs' moves off the event thread, at a pace that a class can follow. */
final class Thinker {
  /** The pause between two programs' moves at each speed, in milliseconds. */
  static final List<Integer> PAUSES = List.of(3000, 1600, 800, 400, 200, 60, 0);

  private static final int PAUSES_BETWEEN_GAMES = 3;

  private final Table table;
  private final Worker worker = new Worker(this::fail);
  private final Timer delay = new Timer(0, event -> act());

  /** The turn that is being answered, or the finished line that the next game will follow. */
  private Optional<?> task = Optional.empty();

  private boolean paused;
  private boolean thinking;

  Thinker(Table table) {
    this.table = table;
    delay.setRepeats(false);
    // A coalescing timer can lose an event when its own listener restarts it with no delay.
    delay.setCoalesce(false);
  }

  boolean isPaused() {
    return paused;
  }

  void setPaused(boolean wanted) {
    paused = wanted;
  }

  boolean isThinking() {
    return thinking;
  }

  int speed() {
    return Math.max(0, Math.min(table.settings.number("speed", 2), PAUSES.size() - 1));
  }

  /** Starts whatever the sitting now waits for, and drops whatever it no longer does. */
  void follow() {
    Sitting sitting = table.sitting();
    boolean over = sitting.outcome().isPresent();
    Optional<?> wanted = paused || table.setup().isPresent()
        ? Optional.empty()
        : over && !sitting.hasPerson() ? Optional.of(sitting.line()) : sitting.turn();
    if (wanted.equals(task)) {
      return;
    }
    stop();
    task = wanted;
    if (wanted.isPresent() && sitting.hasPerson()) {
      act();
    } else if (wanted.isPresent()) {
      delay.setInitialDelay(PAUSES.get(speed()) * (over ? PAUSES_BETWEEN_GAMES : 1));
      delay.restart();
    }
  }

  private void act() {
    if (task.orElse(null) instanceof Turn turn) {
      thinking = table.sitting().hasPerson();
      worker.run(turn::think, decision -> table.change(sitting -> sitting.answer(turn, decision)));
    } else if (task.isPresent()) {
      table.change(Sitting::newGame);
    }
  }

  private void stop() {
    delay.stop();
    worker.cancel();
    thinking = false;
    task = Optional.empty();
  }

  private void fail(String why) {
    paused = true;
    table.refresh();
    table.complain(why);
  }

  /** Closes a player that has left its seat, once it has stopped thinking. */
  void dismiss(Seat seat) {
    worker.then(seat::close);
  }

  void close(Runnable closed) {
    paused = true;
    stop();
    dismiss(table.sitting().seat(Side.FIRST));
    dismiss(table.sitting().seat(Side.SECOND));
    worker.then(closed);
  }
}
