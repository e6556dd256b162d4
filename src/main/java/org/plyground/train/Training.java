package org.plyground.train;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import org.plyground.game.BadInputException;
import org.plyground.game.FinishedGame;
import org.plyground.game.Job;
import org.plyground.game.Player;
import org.plyground.game.Position;
import org.plyground.game.RandomPlayer;
import org.plyground.game.Referee;
import org.plyground.game.Result;
import org.plyground.game.Rules;
import org.plyground.game.Side;
import org.plyground.learn.Choices;
import org.plyground.learn.Learner;
import org.plyground.learn.Lesson;

/** One run of training. It always ends by itself, and the learner keeps what it has learned. */
public final class Training {
  /** Is told of each game, on the training's thread. */
  @FunctionalInterface
  public interface Watcher {
    Watcher NONE = (game, lessons, games, losses) -> {};

    void played(FinishedGame game, List<Lesson> lessons, long games, long losses);
  }

  private static final int STEPS_BETWEEN_REPORTS = 1024;

  private final Proof proof;
  private final Learner learner;
  private final Side side;
  private final Trainer trainer;
  private final Rules rules;
  private final Referee referee;
  private final SplittableRandom random;
  private final Minimax minimax;
  private final long mostGames;
  private final Watcher watcher;
  private final Job job;
  private long games;
  private long losses;

  /** Games played, and positions that the coach has checked. */
  private long steps;

  private Training(
      Proof proof, Trainer trainer, long mostGames, long seed, Watcher watcher, Job job) {
    this.proof = proof;
    this.trainer = trainer;
    this.mostGames = mostGames;
    this.watcher = watcher;
    this.job = job;
    learner = proof.learner();
    side = proof.side();
    rules = learner.game().rules();
    referee = new Referee(rules);
    // Split, so that a learner made from the same seed does not draw the same numbers.
    random = new SplittableRandom(seed).split();
    minimax = new Minimax(rules, proof.solver(), random);
  }

  /** Trains the proof's learner until the proof holds, or until the verdict's other reason. */
  public static Verdict run(
      Proof proof, Trainer trainer, long mostGames, long seed, Watcher watcher, Job job) {
    if (mostGames < 0) {
      throw new BadInputException("expected 0 or more games, found " + mostGames);
    }
    if (!trainer.trains(proof.learner().kind())) {
      throw new BadInputException(
          "the coach wins every game, which would starve menace; use the trainer random or minimax");
    }
    return new Training(proof, trainer, mostGames, seed, watcher, job).run();
  }

  private Verdict run() {
    try {
      long gaps = trainer == Trainer.COACH ? coach() : spar();
      return verdict(end(gaps), OptionalLong.of(gaps));
    } catch (CancellationException e) {
      return verdict(Verdict.End.STOPPED, OptionalLong.empty());
    }
  }

  private Verdict.End end(long gaps) {
    if (gaps == 0) {
      return Verdict.End.proved(worth());
    }
    if (learner.kind() == Learner.Kind.MENACE && learner.knowsItIsLost(rules.start())) {
      return Verdict.End.STARVED;
    }
    return games == mostGames ? Verdict.End.GAME_LIMIT : Verdict.End.TRAINER_EXHAUSTED;
  }

  /** What best play brings the learner. */
  private Result worth() {
    Result best = proof.solver().result(rules.start(), job);
    return side == Side.FIRST ? best : best.opposite();
  }

  private Verdict verdict(Verdict.End end, OptionalLong gaps) {
    return new Verdict(end, learner.kind(), side, trainer, games, losses, learner.size(), gaps);
  }

  /**
   * Closes each gap as the walk meets it, before going deeper, and returns the gaps left. Lessons
   * change which way the learner goes in lost positions, so it walks again until a whole walk
   * changes nothing: that last walk is the proof.
   */
  private long coach() {
    Proof.prepare(learner.game(), learner.kind(), proof.solver(), job);
    if (worth() == Result.LOSS) {
      // Many walks are needed here, so all but the proof leave out what is settled.
      Walk unsettled = proof.walk(Walk.Opponent.ANY, job);
      unsettled.skipSettled();
      coach(unsettled);
    }
    return coach(proof.walk(Walk.Opponent.ANY, job));
  }

  private long coach(Walk walk) {
    while (true) {
      long before = learner.changes();
      long gaps = walk.count(this::staysOpen);
      if (learner.changes() == before) {
        return gaps;
      }
    }
  }

  /** Plays games through a gap while they teach something, and says whether it is still a gap. */
  private boolean staysOpen(Walk here) {
    step();
    while (here.isGap()) {
      long mistakes = here.mistakes();
      if (games == mostGames || mistakes == 0 || !punish(here, Choices.any(mistakes, random))) {
        return true;
      }
    }
    return false;
  }

  private boolean punish(Walk here, int mistake) {
    FinishedGame rest = play(here.children().position(mistake, side), minimax);
    List<Position> positions = new ArrayList<>(here.line());
    positions.addAll(rest.positions());
    List<Integer> moves = new ArrayList<>(here.moves());
    moves.add(here.children().move[mistake]);
    moves.addAll(rest.moves());
    return teach(
        new FinishedGame(positions, moves, rest.outcome()), here.moves().size() + 1);
  }

  /**
   * Plays whole games, and returns the gaps left. It holds on to one gap and to one lesson that the
   * trainer could still give, and looks for another only when that one is gone. So it stops at the
   * very game that ends either kind, without a walk for each game.
   */
  private long spar() {
    boolean careful = trainer == Trainer.MINIMAX;
    Player opponent = careful ? minimax : new RandomPlayer(rules, random);
    Walk gap = proof.walk(Walk.Opponent.ANY, job);
    Walk lesson = proof.walk(careful ? minimax::candidates : Walk.Opponent.ANY, job);
    if (!gap.find(Walk::isGap)) {
      return 0;
    }
    boolean teachable = lesson.find(Walk::holdsLesson);
    while (teachable && games < mostGames) {
      if (teach(play(rules.start(), opponent), 0)) {
        if (!(gap.isOpen() && gap.isGap()) && !gap.find(Walk::isGap)) {
          return 0;
        }
        teachable = lesson.isOpen() && lesson.holdsLesson() || lesson.find(Walk::holdsLesson);
      }
    }
    return gap.count(Walk::isGap);
  }

  private FinishedGame play(Position from, Player opponent) {
    return side == Side.FIRST
        ? referee.play(from, learner, opponent, job)
        : referee.play(from, opponent, learner, job);
  }

  /** Lets the learner learn from a game, and says whether it did. */
  private boolean teach(FinishedGame game, int from) {
    List<Lesson> lessons = learner.learn(game, side, from);
    games++;
    losses += game.outcome().resultFor(side) == Result.LOSS ? 1 : 0;
    watcher.played(game, lessons, games, losses);
    step();
    return !lessons.isEmpty();
  }

  private void step() {
    if (++steps % STEPS_BETWEEN_REPORTS == 0) {
      job.progress(() -> String.format(
          Locale.ROOT,
          "%,d games, %,d lost, %s%s",
          games,
          losses,
          Verdict.stored(learner.kind(), learner.size()),
          trainer == Trainer.COACH
              ? ", " + Verdict.count(steps - games, "position", "s") + " checked"
              : ""));
    }
  }
}
