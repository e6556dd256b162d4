package org.plyground.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import org.plyground.catalog.Listing;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Side;
import org.plyground.learn.Learner;
import org.plyground.solve.Solver;
import org.plyground.solve.Value;
import org.plyground.train.Proof;
import org.plyground.train.Trainer;
import org.plyground.train.Training;
import org.plyground.train.Verdict;

/** Answers the lab's measurable questions by solving the game and training every learner on it. */
public final class Experiments {
  public static final int MOST_SEEDS = 1000;

  /** Without symmetry, Sim on 7 dots has thousands of times the positions. */
  private static final long MOST_UNMERGED_GAMES = 1_000_000;

  /**
   * What to measure.
   *
   * @param side the learner's; if empty, the side that wins, or the first in a drawn game
   * @param seeds how many runs each pairing gets, from {@code firstSeed} upwards
   * @param mostGames the limit for the random and the minimax trainer
   */
  public record Plan(Optional<Side> side, long firstSeed, int seeds, long mostGames) {
    public Plan {
      if (seeds < 1 || seeds > MOST_SEEDS) {
        throw new BadInputException("expected 1 to " + MOST_SEEDS + " seeds, found " + seeds);
      }
      if (mostGames < 1) {
        throw new BadInputException("expected 1 or more games, found " + mostGames);
      }
    }
  }

  private final Game game;
  private final Solver solver;
  private final Plan plan;
  private final Job job;
  private final Value value;
  private final Side side;

  private Experiments(Listing listing, Plan plan, Job job) {
    game = listing.game();
    solver = listing.newSolver();
    this.plan = plan;
    this.job = job;
    Proof.prepare(game, Learner.Kind.MATCHBOX, solver, job);
    value = solver.value(game.rules().start(), job);
    side = plan.side.orElse(value.result().winner(Side.FIRST).orElse(Side.FIRST));
  }

  public static LabReport run(Listing listing, Plan plan, Job job) {
    return new Experiments(listing, plan, job).run();
  }

  private LabReport run() {
    List<Pairing> pairings = new ArrayList<>();
    for (Learner.Kind kind : Learner.Kind.values()) {
      for (Trainer trainer : Trainer.values()) {
        if (kind.plays(game, side) && trainer.trains(kind)) {
          List<Verdict> runs = IntStream.range(0, plan.seeds)
              .mapToObj(i -> train(kind, trainer, i))
              .toList();
          pairings.add(new Pairing(kind, trainer, runs));
        }
      }
    }
    Verdict merged = pairings.stream()
        .filter(each -> each.learner() == Learner.Kind.ROTE && each.trainer() == Trainer.COACH)
        .findFirst()
        .orElseThrow()
        .runs()
        .get(0);
    return new LabReport(game, plan, value, bestOpenings(), merged, trainUnmerged(), pairings);
  }

  private List<String> bestOpenings() {
    Position start = game.rules().start();
    Result reply = value.result().opposite();
    return Arrays.stream(game.rules().moves(start))
        .filter(move -> solver.result(game.rules().after(start, move), job) == reply)
        .mapToObj(move -> game.notation().move(start, move))
        .toList();
  }

  private Verdict train(Learner.Kind kind, Trainer trainer, int run) {
    long seed = plan.firstSeed + run;
    long limit = trainer == Trainer.COACH ? Long.MAX_VALUE : plan.mostGames;
    String stage = kind + " with " + trainer + ", run " + (run + 1) + " of " + plan.seeds;
    Proof proof = new Proof(kind.create(game, seed), side, solver);
    Verdict verdict = Training.run(
        proof,
        trainer,
        limit,
        seed,
        (played, lessons, games, losses) -> job.progress(() -> stage),
        () -> job.cancelled());
    job.check();
    return verdict;
  }

  private Verdict trainUnmerged() {
    job.progress(() -> "rote with coach, symmetric boards kept apart");
    Learner learner = Learner.Kind.ROTE.create(Unmerged.of(game), plan.firstSeed);
    // Stopped rather than limited, since counting the gaps left would walk every position.
    AtomicBoolean tooLong = new AtomicBoolean();
    Verdict verdict = Training.run(
        new Proof(learner, side, solver),
        Trainer.COACH,
        Long.MAX_VALUE,
        plan.firstSeed,
        (played, lessons, games, losses) -> tooLong.set(games >= MOST_UNMERGED_GAMES),
        () -> tooLong.get() || job.cancelled());
    job.check();
    return verdict;
  }
}
