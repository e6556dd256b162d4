package org.plyground.train;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.plyground.game.BadInputException;
import org.plyground.game.Children;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Side;
import org.plyground.learn.Choices;
import org.plyground.learn.Learner;
import org.plyground.solve.Solver;

/**
 * Finds a learner's gaps. A gap is a position that it can reach with its present memory against
 * some opponent, that is not lost for it, and in which it might play a losing move or resign. With
 * no gap it is perfect.
 */
public record Proof(Learner learner, Side side, Solver solver) {
  private static final double GIGABYTE = 1L << 30;

  /**
   * Why a game is too large to prove for a kind of learner in this heap; empty if it should fit.
   */
  public static Optional<String> obstacle(Game game, Learner.Kind kind, Solver solver) {
    // The solver's table, the walk and the memory, for each position of the game. Steady meets few.
    int bytes = kind == Learner.Kind.STEADY ? 18 : kind == Learner.Kind.ROTE ? 70 : 110;
    double needed = solver.estimate(game.rules().start()) * bytes;
    long heap = Runtime.getRuntime().maxMemory();
    if (needed <= heap) {
      return Optional.empty();
    }
    return Optional.of(String.format(
        Locale.ROOT,
        "%s is too large to train %s on: the proof needs about %,.1f GB and Java has %,.1f GB."
            + " Try a smaller board%s.",
        game.name(),
        kind,
        needed / GIGABYTE,
        heap / GIGABYTE,
        kind == Learner.Kind.STEADY ? "" : ", or steady, which needs a quarter as much"));
  }

  /** The number of gaps, one for each symmetry class. */
  public long gaps(Job job) {
    return walk(Walk.Opponent.ANY, job).count(Walk::isGap);
  }

  /**
   * The moves from the start into a gap and through the learner's worst mistake there, after which
   * its opponent can force a win. Where it would resign instead, they end at the gap.
   */
  public Optional<List<Integer>> lineIntoGap(Job job) {
    Walk walk = walk(Walk.Opponent.ANY, job);
    if (!walk.find(Walk::isGap)) {
      return Optional.empty();
    }
    List<Integer> moves = new ArrayList<>(walk.moves());
    Children children = walk.children();
    long mistakes = walk.mistakes();
    IntStream.range(0, children.count)
        .filter(i -> Choices.has(mistakes, i))
        .boxed()
        .max(Comparator.comparing(i -> solver.value(children.position(i, side), job)))
        .ifPresent(i -> moves.add(children.move[i]));
    return Optional.of(moves);
  }

  Walk walk(Walk.Opponent opponent, Job job) {
    learner.kind().require(learner.game(), side);
    prepare(learner.game(), learner.kind(), solver, job);
    return new Walk(this, opponent, job);
  }

  /**
   * Has the solver work out every answer that a proof can need; refuses a game that is too large.
   */
  public static void prepare(Game game, Learner.Kind kind, Solver solver, Job job) {
    obstacle(game, kind, solver).ifPresent(why -> {
      throw new BadInputException(why);
    });
    solver.tabulate(game.rules().start(), job);
  }
}
