package org.plyground.train;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import org.plyground.game.Job;

/**
 * The course of one training, for a chart. It thins its points out as the games mount, and counts
 * gaps, which takes a whole walk, only so often that the training is hardly slowed.
 */
public final class Curve {
  /** The state after some games. */
  public record Point(long games, long losses, int boards, OptionalLong gaps) {}

  private static final long FREE_COUNTING = TimeUnit.MILLISECONDS.toNanos(300);

  private final Proof proof;
  private final List<Point> growing = new ArrayList<>();
  private volatile List<Point> points = List.of();
  private long started;
  private long counting;
  private long nextGames;

  public Curve(Proof proof) {
    this.proof = proof;
  }

  /** The points so far; any thread may ask. */
  public List<Point> points() {
    return points;
  }

  /** Called on the training's thread, before the first game and after each. */
  public void offer(long games, long losses, Job job) {
    if (games < nextGames) {
      return;
    }
    if (games == 0) {
      Proof.prepare(proof.learner().game(), proof.learner().kind(), proof.solver(), job);
      started = System.nanoTime();
    }
    nextGames = games + 1 + games / 40;
    long now = System.nanoTime();
    OptionalLong gaps = OptionalLong.empty();
    if (counting < FREE_COUNTING + (now - started) / 2) {
      gaps = OptionalLong.of(proof.gaps(job));
      counting += System.nanoTime() - now;
    }
    add(new Point(games, losses, proof.learner().size(), gaps));
  }

  public void finish(Verdict verdict) {
    add(new Point(verdict.games(), verdict.losses(), verdict.boards(), verdict.gaps()));
  }

  private void add(Point point) {
    growing.add(point);
    points = List.copyOf(growing);
  }
}
