package org.plyground.course.grade;

import static org.plyground.course.Contestant.GAME;

import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import org.plyground.course.Contestant;
import org.plyground.course.Contestant.Answer;
import org.plyground.course.Fault;
import org.plyground.course.grade.Strength.Bout;
import org.plyground.game.Decision;
import org.plyground.game.FinishedGame;
import org.plyground.game.Job;
import org.plyground.game.Player;
import org.plyground.game.Position;
import org.plyground.game.Referee;
import org.plyground.solve.Solver;

/** One Player's games. The opponents take turns, so that a slow Player still meets each. */
final class Tournament {
  private final Contestant contestant;
  private final Plan plan;
  private final Turns turns;

  /** The first fault of each kind. */
  private final Map<Fault.Kind, Fault> faults = new LinkedHashMap<>();

  private Duration spent = Duration.ZERO;
  private Duration slowest = Duration.ZERO;
  private boolean cutShort;

  Tournament(Contestant contestant, Plan plan, Turns turns) {
    this.contestant = contestant;
    this.plan = plan;
    this.turns = turns;
  }

  Strength play(Solver solver, Job job) {
    Referee referee = new Referee(GAME.rules());
    SplittableRandom seeds = new SplittableRandom(plan.seed());
    Opponent[] opponents = Opponent.values();
    int planned = plan.rounds() * opponents.length;
    List<Bout> bouts = new ArrayList<>();
    for (int i = 0; i < planned && goesOn(); i++) {
      Opponent opponent = opponents[i % opponents.length];
      Player red = opponent.create(solver, seeds.split());
      FinishedGame game = referee.play(GAME.rules().start(), red, this::choose, job);
      if (!cutShort) {
        bouts.add(Bout.of(opponent, game, solver, job));
      }
    }
    return new Strength(bouts, planned, slowest);
  }

  List<Fault> faults() {
    return List.copyOf(faults.values());
  }

  /** Each further timeout would hold up the whole class, and tell nothing new. */
  private boolean goesOn() {
    return spent.compareTo(plan.budget()) < 0
        && !faults.containsKey(Fault.Kind.TIMEOUT)
        && !faults.containsKey(Fault.Kind.COMPILE);
  }

  private Decision choose(Position position, Job job) {
    if (!goesOn()) {
      cutShort = true;
      return new Decision.Resign();
    }
    Answer answer = turns.againAloneIf(Tournament::timedOut, () -> timed(position, job));
    answer.fault().ifPresent(fault -> faults.putIfAbsent(fault.kind(), fault));
    slowest = answer.time().compareTo(slowest) > 0 ? answer.time() : slowest;
    return answer.decision();
  }

  /**
   * The budget pays for constructors and restarts too, but not for waiting on other submissions.
   */
  private Answer timed(Position position, Job job) {
    long start = System.nanoTime();
    Answer answer = contestant.answer(position, job);
    spent = spent.plusNanos(System.nanoTime() - start);
    return answer;
  }

  private static boolean timedOut(Answer answer) {
    return answer.fault().filter(fault -> fault.kind() == Fault.Kind.TIMEOUT).isPresent();
  }
}
