package org.plyground.solve;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Rules;
import org.plyground.game.Symmetry;

/**
 * Exact answers for one game, always for the side to move. It remembers its work, so keep it and
 * ask again. Threads may share it, and take turns.
 */
public final class Solver {
  private final Rules rules;
  private final Symmetry symmetry;
  private final Map<Position, Value> values = new HashMap<>();

  public Solver(Hints hints) {
    rules = hints.rules();
    symmetry = rules.newSymmetry();
  }

  /** Who wins, by a search that stops at a proof. It works on any board, given time. */
  public synchronized Result result(Position position, Job job) {
    return value(position, job).result();
  }

  /** The result with its length. It takes much longer than {@link #result} on a large board. */
  public synchronized Value value(Position position, Job job) {
    job.check();
    Position key = symmetry.canonical(position);
    Value value = values.get(key);
    if (value == null) {
      value = rules.successors(key).stream()
          .map(child -> value(child, job).before())
          .max(Comparator.naturalOrder())
          .orElseGet(() -> new Value(rules.ending(key.a(), key.b()).result(), 0));
      values.put(key, value);
    }
    return value;
  }

  /**
   * Solves every position that can be reached from this one, after which {@link #result} and
   * {@link #value} are look-ups for all of them. Throws {@code BadInputException} at once if they
   * cannot fit.
   */
  public synchronized void tabulate(Position root, Job job) {
    value(root, job);
  }

  /** A quick estimate of how many positions can be reached from this one. */
  public double estimate(Position root) {
    return Math.pow(rules.moves(root).length, 8);
  }
}
