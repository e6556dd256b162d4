package org.plyground.train;

import java.util.random.RandomGenerator;
import org.plyground.game.Children;
import org.plyground.game.Decision;
import org.plyground.game.Job;
import org.plyground.game.Player;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Rules;
import org.plyground.learn.Choices;
import org.plyground.solve.Solver;
import org.plyground.solve.Value;

/**
 * The {@link Trainer#MINIMAX} trainer. When it is lost it tries every move, unlike the perfect
 * player, since the learner must learn to beat them all.
 */
final class Minimax implements Player {
  private final Rules rules;
  private final Solver solver;
  private final RandomGenerator random;
  private final Children children = new Children();

  Minimax(Rules rules, Solver solver, RandomGenerator random) {
    this.rules = rules;
    this.solver = solver;
    this.random = random;
  }

  @Override
  public Decision choose(Position position, Job job) {
    rules.expand(position.a(), position.b(), children);
    long best = candidates(position, children, job);
    return new Decision.Play(children.move[Choices.any(best, random)]);
  }

  /** The moves that it might play, as {@link Choices}. */
  long candidates(Position position, Children all, Job job) {
    Value value = solver.value(position, job);
    if (value.result() == Result.LOSS) {
      return Choices.all(all);
    }
    long best = 0;
    for (int i = 0; i < all.count; i++) {
      Value move = solver.value(all.position(i, position.toMove()), job).before();
      best |= move.compareTo(value) == 0 ? 1L << i : 0;
    }
    return best;
  }
}
