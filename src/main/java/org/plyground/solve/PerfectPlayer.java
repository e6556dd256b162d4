package org.plyground.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import org.plyground.game.Decision;
import org.plyground.game.Job;
import org.plyground.game.Player;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Rules;

/**
 * Never spoils a result. When it is winning it hurries, and otherwise it leaves the opponent the
 * most ways to go wrong. Chance decides between equal moves.
 */
public final class PerfectPlayer implements Player {
  private final Rules rules;
  private final Solver solver;
  private final RandomGenerator random;

  public PerfectPlayer(Rules rules, Solver solver, RandomGenerator random) {
    this.rules = rules;
    this.solver = solver;
    this.random = random;
  }

  @Override
  public Decision choose(Position position, Job job) {
    Result result = solver.result(position, job);
    ToIntFunction<Position> merit = result == Result.WIN
        ? child -> -solver.value(child, job).plies()
        : child -> mistakes(child, job);
    List<Integer> best = new ArrayList<>();
    int most = Integer.MIN_VALUE;
    for (int move : rules.moves(position)) {
      Position child = rules.after(position, move);
      if (solver.result(child, job).opposite() == result) {
        int own = merit.applyAsInt(child);
        if (own > most) {
          most = own;
          best.clear();
        }
        if (own == most) {
          best.add(move);
        }
      }
    }
    return new Decision.Play(best.get(random.nextInt(best.size())));
  }

  private int mistakes(Position position, Job job) {
    Result result = solver.result(position, job);
    return (int) rules.successors(position).stream()
        .filter(child -> solver.result(child, job).opposite() != result)
        .count();
  }
}
