package org.plyground.ui.learning;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.plyground.game.FinishedGame;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.learn.Lesson;
import org.plyground.train.Curve;
import org.plyground.train.Proof;
import org.plyground.train.Trainer;
import org.plyground.train.Training;
import org.plyground.train.Verdict;

/** One training as the window follows it. The event thread looks at it whenever it likes. */
final class TrainingRun {
  /** A board to show, with its caption. */
  record Scene(Position board, String caption) {}

  private static final int MOVE_MILLIS = 350;
  private static final int LESSON_MILLIS = 1800;
  private static final int POLL_MILLIS = 25;

  private final Proof proof;
  private final Trainer trainer;
  private final BooleanSupplier slowly;
  private final Curve curve;
  private volatile @Nullable Scene scene;
  private volatile boolean stopped;

  TrainingRun(Proof proof, Trainer trainer, BooleanSupplier slowly) {
    this.proof = proof;
    this.trainer = trainer;
    this.slowly = slowly;
    curve = new Curve(proof);
  }

  List<Curve.Point> points() {
    return curve.points();
  }

  /** What a slow training is at; null at full speed. */
  @Nullable
  Scene scene() {
    return scene;
  }

  void stop() {
    stopped = true;
  }

  Verdict run(Job outer) {
    Job job = () -> stopped || outer.cancelled();
    try {
      curve.offer(0, 0, job);
    } catch (CancellationException e) {
      // The training below stops at once too, and words the verdict.
    }
    Training.Watcher watcher = (game, lessons, games, losses) -> {
      if (slowly.getAsBoolean()) {
        replay(game, lessons, games, job);
      }
      curve.offer(games, losses, job);
    };
    long limit = trainer.usualLimit(proof.learner().kind());
    Verdict verdict =
        Training.run(proof, trainer, limit, ThreadLocalRandom.current().nextLong(), watcher, job);
    curve.finish(verdict);
    return verdict;
  }

  private void replay(FinishedGame game, List<Lesson> lessons, long number, Job job) {
    for (Position position : game.positions()) {
      hold(new Scene(position, "Game " + number), MOVE_MILLIS, job);
    }
    for (Lesson lesson : lessons) {
      hold(new Scene(lesson.board(), lesson.sentence()), LESSON_MILLIS, job);
    }
    if (!slowly.getAsBoolean()) {
      scene = null;
    }
  }

  private void hold(Scene shown, int millis, Job job) {
    scene = shown;
    for (int left = millis;
        left > 0 && slowly.getAsBoolean() && !job.cancelled();
        left -= POLL_MILLIS) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLIS));
    }
  }
}
