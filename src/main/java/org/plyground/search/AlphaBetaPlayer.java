package org.plyground.search;

import java.util.concurrent.CancellationException;
import java.util.random.RandomGenerator;
import org.plyground.game.Decision;
import org.plyground.game.Job;
import org.plyground.game.Player;
import org.plyground.game.Position;
import org.plyground.game.Rules;

/**
 * Plays by iterative deepening: {@link AlphaBeta} to one ply, then two, and so on, until it sees
 * the end of the game or meets its limit. It remembers nothing from one move to the next.
 */
public final class AlphaBetaPlayer implements Player {
  private final Rules rules;
  private final Evaluation evaluation;
  private final Limit limit;
  private final RandomGenerator random;

  public AlphaBetaPlayer(Rules rules, Evaluation evaluation, Limit limit, RandomGenerator random) {
    this.rules = rules;
    this.evaluation = evaluation;
    this.limit = limit;
    this.random = random;
  }

  @Override
  public Decision choose(Position position, Job job) {
    // A twentieth of the time is kept back, for a pause of the JVM just before the deadline.
    long deadline = System.nanoTime() + limit.time().toNanos() / 20 * 19;
    Job clock = () -> job.cancelled() || System.nanoTime() - deadline > 0;
    Lookahead lookahead = new Lookahead(rules, evaluation, position, random, clock);
    try {
      int depth = 1;
      while (lookahead.deepen(depth) && depth < limit.depth()) {
        depth++;
      }
    } catch (CancellationException outOfTime) {
      job.check();
    }
    return new Decision.Play(lookahead.bestMove());
  }
}
