package org.plyground.solve;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Rules;

/**
 * Exact answers for one game, always for the side to move, and the same on any number of threads.
 * It remembers its work, so keep it and ask again. Threads may share it, and take turns.
 */
public final class Solver {
  /** A move, and what it brings the side that makes it, that move included. */
  public record MoveValue(int move, Value value) {}

  /** A move that keeps the result. */
  public record Best(int move, Result result) {}

  private static final int SOLO_NODES = 20_000;

  private final Hints hints;
  private final Rules rules;
  private final Resources resources;
  private final Search search;
  private @Nullable Tabulation largest;
  private @Nullable Tabulation latest;

  public Solver(Hints hints) {
    this(hints, Resources.available());
  }

  public Solver(Hints hints, Resources resources) {
    this.hints = hints;
    this.resources = resources;
    rules = hints.rules();
    search = new Search(hints, resources, SOLO_NODES);
  }

  /** Who wins, by a search that stops at a proof. It works on any board, given time. */
  public synchronized Result result(Position position, Job job) {
    Value known = lookUp(position);
    return known != null ? known.result() : search.result(position, job);
  }

  /** The result of an unfinished position with a move that keeps it, by the same search. */
  public synchronized Best best(Position position, Job job) {
    int[] promising = search.promising(position);
    Best best = null;
    for (int[] moves : List.of(promising, rules.moves(position))) {
      for (int move : moves) {
        Result result = result(rules.after(position, move), job).opposite();
        if (best == null || result.compareTo(best.result()) > 0) {
          best = new Best(move, result);
        }
        if (result == Result.WIN) {
          return best;
        }
      }
    }
    if (best == null) {
      throw new IllegalArgumentException("the game is over");
    }
    return best;
  }

  /** The result with its length. It needs a table: see {@link #tabulate}. */
  public synchronized Value value(Position position, Job job) {
    Value known = lookUp(position);
    return known != null ? known : build(position, job).rootValue();
  }

  /** The value of each legal move, all from one table. */
  public synchronized List<MoveValue> moves(Position position, Job job) {
    tabulate(position, job);
    return Arrays.stream(rules.moves(position))
        .mapToObj(move ->
            new MoveValue(move, value(rules.after(position, move), job).before()))
        .toList();
  }

  /**
   * Solves every position that can be reached from this one, after which {@link #result} and
   * {@link #value} are look-ups for all of them. Throws {@code BadInputException} if they cannot
   * fit.
   */
  public synchronized void tabulate(Position root, Job job) {
    if (lookUp(root) == null) {
      build(root, job);
    }
  }

  /**
   * Counts the unfinished positions that can be reached from this one, itself included: one for
   * each symmetry class and side to move. It tabulates them.
   */
  public synchronized long positions(Position root, Job job) {
    return rules.over(root.a(), root.b()) ? 0 : build(root, job).positions();
  }

  /** A quick estimate of {@link #positions}. */
  public double estimate(Position root) {
    return rules.over(root.a(), root.b()) ? 0 : hints.estimate(root);
  }

  /** Whether lengths are to be had from here within about a second. */
  public boolean isSmall(Position root) {
    return rules.over(root.a(), root.b()) || Tabulation.isSmall(hints, root, resources);
  }

  /** The positions whose moves searches have listed so far, to prove them or to look ahead. */
  public synchronized long nodes() {
    return search.nodes();
  }

  /** Takes an earlier run's findings on trust, and from now on tells the listener of its own. */
  public synchronized void resume(List<Finding> earlier, Consumer<Finding> listener) {
    earlier.forEach(search::assume);
    search.journal().listen(listener);
  }

  private @Nullable Value lookUp(Position position) {
    if (rules.over(position.a(), position.b())) {
      return new Value(rules.ending(position.a(), position.b()).result(), 0);
    }
    Value value = largest == null ? null : largest.value(position);
    return value != null || latest == null ? value : latest.value(position);
  }

  /** Keeps the largest table beside the new one, so that an odd position does not cost it. */
  private Tabulation build(Position root, Job job) {
    latest = null;
    long bytes = resources.bytes() - search.bytes();
    if (largest != null && (largest.positions() < estimate(root) || largest.bytes() > bytes / 2)) {
      largest = null;
    }
    long left = bytes - (largest == null ? 0 : largest.bytes());
    Tabulation built = Tabulation.of(hints, root, new Resources(resources.threads(), left), job);
    if (largest == null) {
      largest = built;
    } else {
      latest = built;
    }
    return built;
  }
}
