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
import org.plyground.solve.Resources;
import org.plyground.solve.Solver;

/**
 * Finds a learner's gaps. A gap is a position that it can reach with its present memory against
 * some opponent, that is not lost for it, and in which it might play a losing move or resign. With
 * no gap it is perfect.
 */
public record Proof(Learner learner, Side side, Solver solver) {

  /**
   * Why a game is too large to prove for a kind of learner in this heap; empty if it should fit.
   */
  public static Optional<String> obstacle(Game game, Learner.Kind kind, Solver solver) {
    double positions = solver.estimate(game.rules().start());
    long heap = Runtime.getRuntime().maxMemory();
    if (positions * bytesEach(kind) <= heap) {
      return Optional.empty();
    }
    boolean steadyFits = positions * bytesEach(Learner.Kind.STEADY) <= heap;
    return Optional.of(String.format(
        Locale.ROOT,
        "%s is too large to train %s on: the proof needs about %s and Java has %s."
            + " Try a smaller board%s.",
        game.name(),
        kind,
        Resources.describe(positions * bytesEach(kind)),
        Resources.describe((double) heap),
        steadyFits ? ", or the learner steady, which fits" : ""));
  }

  /** The solver's table, the walk and the memory, for each position. Steady meets few of them. */
  private static int bytesEach(Learner.Kind kind) {
    return switch (kind) {
      case STEADY -> 16;
      case ROTE -> 70;
      case MATCHBOX, MENACE -> 110;
    };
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
