package org.plyground.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.plyground.game.Decision;
import org.plyground.game.Job;
import org.plyground.game.Player;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Rules;

/**
 * Never spoils a result. When it cannot win, it leaves the opponent the most ways to go wrong.
 * Where lengths are quick to find it hurries a win and delays a loss. Chance decides between equal
 * moves.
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
    boolean small = solver.isSmall(position);
    if (small) {
      solver.tabulate(position, job);
    } else {
      Solver.Best best = solver.best(position, job);
      if (best.result() == Result.WIN) {
        return new Decision.Play(best.move());
      }
    }
    Result result = solver.result(position, job);
    List<Integer> equals = new ArrayList<>();
    int most = Integer.MIN_VALUE;
    for (int move : rules.moves(position)) {
      Position child = rules.after(position, move);
      if (solver.result(child, job).opposite() == result) {
        int plies =
            small ? solver.value(child, job).plies() : rules.over(child.a(), child.b()) ? 0 : 1;
        int merit = result == Result.WIN ? -plies : mistakes(child, job) * Table.WON + plies;
        if (merit > most) {
          most = merit;
          equals.clear();
        }
        if (merit == most) {
          equals.add(move);
        }
      }
    }
    return new Decision.Play(equals.get(random.nextInt(equals.size())));
  }

  private int mistakes(Position position, Job job) {
    Result result = solver.result(position, job);
    return (int) rules.successors(position).stream()
        .filter(child -> solver.result(child, job).opposite() != result)
        .count();
  }
}
