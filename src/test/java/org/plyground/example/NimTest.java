package org.plyground.example;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.plyground.game.Conformance;
import org.plyground.game.Decision;
import org.plyground.game.FinishedGame;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Player;
import org.plyground.game.Position;
import org.plyground.game.Referee;
import org.plyground.game.Result;
import org.plyground.game.Rules;
import org.plyground.game.Side;
import org.plyground.learn.Learner;
import org.plyground.solve.Hints;
import org.plyground.solve.Solver;
import org.plyground.train.Proof;
import org.plyground.train.Trainer;
import org.plyground.train.Training;
import org.plyground.train.Verdict;

/** A new game and a new player, as the library page shows them. */
class NimTest {
  private final Game nim = Nim.game();
  private final Rules rules = nim.rules();
  private final Solver solver = new Solver(Hints.none(rules));

  @TestFactory
  DynamicNode conforms() {
    return Conformance.of(nim, List.of(IntStream.range(0, 15).toArray()), 12, 113);
  }

  /** Bouton's rule: the side to move loses exactly when the heaps' exclusive or is zero. */
  @Test
  void theSolverAgreesWithTheKnownRule() {
    for (int heaps = 0; heaps < 4 * 5 * 6; heaps++) {
      int a = heaps % 4;
      int b = heaps / 4 % 5;
      int c = heaps / 20;
      Position position = nim.notation().parsePosition(row(a) + "/" + row(b) + "/" + row(c) + " x");
      assertThat(solver.result(position, Job.NONE))
          .isEqualTo((a ^ b ^ c) == 0 ? Result.LOSS : Result.WIN);
    }
  }

  private static String row(int counters) {
    return "o".repeat(counters) + ".".repeat(5 - counters);
  }

  @Test
  void aLearnerBecomesPerfectAndBeatsANewPlayer() {
    Learner rote = Learner.Kind.ROTE.create(nim, 1);
    Proof proof = new Proof(rote, Side.FIRST, solver);
    Verdict verdict = Training.run(proof, Trainer.COACH, 1000, 1, Training.Watcher.NONE, Job.NONE);
    assertThat(verdict.perfect()).isTrue();

    Player hasty = (position, job) -> new Decision.Play(rules.moves(position)[0]);
    FinishedGame game = new Referee(rules).play(rules.start(), rote, hasty, Job.NONE);
    assertThat(game.outcome().winner()).contains(Side.FIRST);
  }
}
