package org.plyground.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.plyground.catalog.Games;
import org.plyground.game.BadInputException;
import org.plyground.game.Decision;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Rules;
import org.plyground.game.Side;
import org.plyground.learn.Entry;
import org.plyground.learn.Learner;
import org.plyground.learn.Learner.Kind;
import org.plyground.learn.Plays;
import org.plyground.solve.Solver;

class TrainingTest {
  private static final Map<String, Solver> SOLVERS = new HashMap<>();

  private static Proof fresh(Kind kind, String game, Side side) {
    Solver solver = SOLVERS.computeIfAbsent(game, name -> Games.named(name).newSolver());
    return new Proof(kind.create(Games.named(game).game(), 5), side, solver);
  }

  private static Verdict train(Proof proof, Trainer trainer, long games) {
    return Training.run(proof, trainer, games, 5, Training.Watcher.NONE, Job.NONE);
  }

  /** The moves that a learner might play, worked out from what it shows a user. */
  private static List<Integer> mightPlay(Learner learner, Position position) {
    if (learner.kind() == Kind.STEADY) {
      return List.of(((Decision.Play) learner.choose(position, Job.NONE)).move());
    }
    List<Integer> moves = new ArrayList<>();
    for (int move : learner.game().rules().moves(position)) {
      moves.add(move);
    }
    if (learner.kind().hasBoxes() || !learner.knowsItIsLost(position)) {
      moves.removeAll(learner.forbidden(position));
    }
    return moves;
  }

  /** The definition of a gap, level by level, sharing nothing with the walk. */
  private static long gapsByDefinition(Proof proof) {
    Rules rules = proof.learner().game().rules();
    var symmetry = rules.newSymmetry();
    List<Position> queue = new ArrayList<>(List.of(rules.start()));
    Set<Position> seen = new HashSet<>();
    long gaps = 0;
    for (int i = 0; i < queue.size(); i++) {
      Position now = queue.get(i);
      List<Position> next = rules.successors(now);
      if (now.toMove() == proof.side() && !next.isEmpty()) {
        next = mightPlay(proof.learner(), now).stream()
            .map(move -> rules.after(now, move))
            .toList();
        boolean slips = next.isEmpty()
            || next.stream()
                .anyMatch(child -> proof.solver().result(child, Job.NONE) == Result.WIN);
        gaps += slips && proof.solver().result(now, Job.NONE) != Result.LOSS ? 1 : 0;
      }
      next.stream().filter(child -> seen.add(symmetry.canonical(child))).forEach(queue::add);
    }
    return gaps;
  }

  @ParameterizedTest
  @CsvSource({
    "ROTE, hexapawn, SECOND, ALWAYS_WINS, 12",
    "ROTE, octapawn, FIRST, ALWAYS_WINS, 1200",
    "ROTE, octapawn, SECOND, PERFECT_BUT_BEATABLE, 1700",
    "STEADY, octapawn, FIRST, ALWAYS_WINS, 600",
    "STEADY, octapawn, SECOND, PERFECT_BUT_BEATABLE, 600",
    "STEADY, sim, SECOND, ALWAYS_WINS, 2250",
    "ROTE, tictactoe, SECOND, NEVER_LOSES, 627",
    "MATCHBOX, hexapawn, SECOND, ALWAYS_WINS, 16",
    "MATCHBOX, pawns:4x3, FIRST, PERFECT_BUT_BEATABLE, 300",
    "MATCHBOX, tictactoe, FIRST, NEVER_LOSES, 627"
  })
  void theCoachTeachesInEveryGameUntilNoGapIsLeft(
      Kind kind, String game, Side side, Verdict.End end, long most) {
    Proof proof = fresh(kind, game, side);
    Training.Watcher watcher = (played, lessons, games, losses) -> {
      assertThat(lessons).isNotEmpty();
      assertThat(losses).isEqualTo(games);
      assertThat(played.positions().get(0))
          .isEqualTo(proof.learner().game().rules().start());
    };

    Verdict verdict = Training.run(proof, Trainer.COACH, most, 5, watcher, Job.NONE);

    assertThat(verdict.end()).isEqualTo(end);
    assertThat(gapsByDefinition(proof)).isZero();
    assertThat(proof.lineIntoGap(Job.NONE)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource(names = {"ROTE", "STEADY", "MATCHBOX"})
  void theCoachOpensOnlyWithMovesThatTheLearnerMightPlay(Kind kind) {
    Proof proof = fresh(kind, "pawns:4x3", Side.FIRST);
    Learner[] before = {proof.learner().copy()};
    Training.Watcher watcher = (played, lessons, games, losses) -> {
      for (int i = 0; i < played.moves().size(); i += 2) {
        assertThat(mightPlay(before[0], played.positions().get(i)))
            .contains(played.moves().get(i));
      }
      before[0] = proof.learner().copy();
    };
    assertThat(Training.run(proof, Trainer.COACH, 1000, 5, watcher, Job.NONE).games())
        .isGreaterThan(5);
  }

  @ParameterizedTest
  @CsvSource({
    "ROTE, octapawn, COACH, 0",
    "ROTE, octapawn, COACH, 100",
    "STEADY, octapawn, RANDOM, 300",
    "MATCHBOX, tictactoe, MINIMAX, 20",
    "MENACE, tictactoe, RANDOM, 300"
  })
  void theGameLimitLeavesAnExactCountOfGaps(Kind kind, String game, Trainer trainer, long games) {
    Proof proof = fresh(kind, game, Side.FIRST);
    Verdict verdict = train(proof, trainer, games);

    assertThat(verdict.end()).isEqualTo(Verdict.End.GAME_LIMIT);
    assertThat(verdict.games()).isEqualTo(games);
    assertThat(verdict.gaps()).hasValue(gapsByDefinition(proof));
  }

  @ParameterizedTest
  @EnumSource(names = {"RANDOM", "MINIMAX"})
  void sparringStopsAtTheVeryGameThatClosesTheLastGap(Trainer trainer) {
    Verdict verdict = train(fresh(Kind.ROTE, "pawns:4x3", Side.SECOND), trainer, 1_000_000);
    Verdict earlier =
        train(fresh(Kind.ROTE, "pawns:4x3", Side.SECOND), trainer, verdict.games() - 1);

    assertThat(verdict.perfect()).isTrue();
    assertThat(earlier.perfect()).isFalse();
  }

  @Test
  void minimaxCannotFinishTheLosingSideAndSaysWhatCan() {
    Proof proof = fresh(Kind.ROTE, "octapawn", Side.SECOND);
    Verdict verdict = train(proof, Trainer.MINIMAX, 1_000_000);

    assertThat(verdict.end()).isEqualTo(Verdict.End.TRAINER_EXHAUSTED);
    assertThat(verdict.text()).contains("gaps left", "can teach it no more", "The coach");
    assertThat(train(proof, Trainer.COACH, 2000).text())
        .startsWith("Perfect as second player after ")
        .endsWith("The first player can still force a win.");
  }

  @ParameterizedTest
  @EnumSource(Trainer.class)
  void aFalseMemoryEndsTrainingAndIsNotCalledPerfect(Trainer trainer) {
    Proof proof = fresh(Kind.ROTE, "hexapawn", Side.SECOND);
    Position onlyWinningReply = proof.learner().game().notation().parsePosition("xx./..o/o.o x");
    proof.learner().restore(new Entry(2, onlyWinningReply, List.of()));

    assertThat(train(proof, trainer, Long.MAX_VALUE).end())
        .isEqualTo(Verdict.End.TRAINER_EXHAUSTED);
  }

  @Test
  void menaceSaysWhenItsFirstBoxHasRunDry() {
    Proof proof = fresh(Kind.MENACE, "tictactoe", Side.FIRST);
    for (int i = 0; i < 4; i++) {
      for (String lost : List.of("a1 a2 b1 b2 c3 c2", "b1 a2 a1 b2 c3 c2", "b2 a1 c1 a2 c2 a3")) {
        proof.learner().learn(Plays.of(proof.learner().game(), lost), Side.FIRST);
      }
    }
    assertThat(train(proof, Trainer.RANDOM, 100).end()).isEqualTo(Verdict.End.STARVED);
  }

  @Test
  void stoppingKeepsWhatWasLearned() {
    Proof proof = fresh(Kind.ROTE, "octapawn", Side.FIRST);
    Verdict verdict = Training.run(
        proof,
        Trainer.COACH,
        9999,
        5,
        Training.Watcher.NONE,
        () -> proof.learner().size() >= 50);

    assertThat(verdict.end()).isEqualTo(Verdict.End.STOPPED);
    assertThat(verdict.perfect()).isFalse();
    assertThat(proof.learner().size()).isBetween(50, 52);
  }

  @Test
  void aLineIntoAGapLeavesTheOpponentAWin() {
    Proof proof = fresh(Kind.STEADY, "octapawn", Side.FIRST);
    train(proof, Trainer.COACH, 60);
    Game game = proof.learner().game();

    Position now = game.rules().start();
    for (int move : proof.lineIntoGap(Job.NONE).orElseThrow()) {
      assertThat(now.toMove() == Side.SECOND || mightPlay(proof.learner(), now).contains(move))
          .isTrue();
      now = game.rules().after(now, move);
    }

    assertThat(now.toMove()).isEqualTo(Side.SECOND);
    assertThat(proof.solver().result(now, Job.NONE)).isEqualTo(Result.WIN);
  }

  @Test
  void refusesWhatCannotWork() {
    assertThatThrownBy(() -> train(fresh(Kind.MENACE, "tictactoe", Side.FIRST), Trainer.COACH, 1))
        .hasMessageContaining("random or minimax");
    assertThatThrownBy(() -> train(fresh(Kind.ROTE, "sim:10", Side.FIRST), Trainer.COACH, 1))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("smaller board");
  }
}
