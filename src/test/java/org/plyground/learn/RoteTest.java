package org.plyground.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.Decision;
import org.plyground.game.FinishedGame;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Player;
import org.plyground.game.Position;
import org.plyground.game.RandomPlayer;
import org.plyground.game.Referee;
import org.plyground.game.Result;
import org.plyground.game.Side;
import org.plyground.solve.Solver;

class RoteTest {
  private final Game game = Games.named("hexapawn").game();
  private final Learner rote = Learner.Kind.ROTE.create(game, 1);

  private Position at(String text) {
    return game.notation().parsePosition(text);
  }

  private List<String> choices(String position) {
    return Stream.generate(() -> Plays.choice(game, rote, at(position)))
        .limit(100)
        .distinct()
        .toList();
  }

  @Test
  void startsWithNoStrategy() {
    assertThat(choices("xx./..x/ooo o")).containsExactlyInAnyOrder("a3a2", "b3b2", "b3c2");
  }

  @Test
  void neverCreatesALosingBoardAgainNorItsMirrorImage() {
    List<Lesson> lessons = rote.learn(Plays.of(game, "c1c2 b3b2 a1a2"), Side.SECOND);

    assertThat(lessons).containsExactly(new Lesson(at("xx./.ox/o.o x"), Lesson.Reason.LOST));
    assertThat(choices("xx./..x/ooo o")).containsExactlyInAnyOrder("a3a2", "b3c2");
    assertThat(choices(".xx/x../ooo o")).containsExactlyInAnyOrder("c3c2", "b3a2");
    assertThat(rote.learn(Plays.of(game, "a1a2 b3b2 c1c2"), Side.SECOND)).isEmpty();
    assertThat(rote.size()).isOne();
  }

  @Test
  void listsABoardThatTheOpponentOnlyEverWinsSlowlyFrom() {
    Position slow = at(".xx/x.o/oo. x");
    Player random = new RandomPlayer(game.rules(), new SplittableRandom(1));
    Player x = (position, job) -> {
      String move =
          position.equals(game.rules().start()) ? "a1a2" : position.equals(slow) ? "b1b2" : "";
      return move.isEmpty()
          ? random.choose(position, job)
          : new Decision.Play(game.notation().parseMove(position, move));
    };

    List<Lesson> lessons = Stream.generate(
            () -> new Referee(game.rules()).play(game.rules().start(), x, rote, Job.NONE))
        .limit(200)
        .flatMap(finished -> rote.learn(finished, Side.SECOND).stream())
        .toList();

    assertThat(lessons).contains(new Lesson(slow, Lesson.Reason.DEAD_END));
    assertThat(choices(".xx/x../ooo o")).doesNotContain("c3c2");
  }

  @Test
  void knowsADeadEndWhenItMeetsOneAndPlaysOn() {
    rote.learn(Plays.of(game, "a1a2 c3c2 b1b2 a3b2 a2a3"), Side.SECOND);
    List<Position> line = Plays.of(game, "a1a2 c3c2 b1b2").positions();
    assertThat(rote.noticeDeadEnd(line)).isEmpty();

    rote.learn(Plays.of(game, "a1a2 c3c2 b1b2 b3a2 b2b3"), Side.SECOND);

    assertThat(rote.knowsItIsLost(line.get(3))).isTrue();
    assertThat(rote.forbidden(line.get(3))).hasSize(2);
    assertThat(rote.noticeDeadEnd(line)).map(Lesson::board).contains(line.get(2));
    assertThat(choices("..x/xxo/oo. o")).containsExactlyInAnyOrder("a3b2", "b3a2");
  }

  @Test
  void believesNoLossThatTheRulesDidNotGive() {
    assertThat(rote.learn(Plays.of(game, "b1b2 a3b2 a1b2"), Side.SECOND)).isEmpty();
  }

  @Test
  void forgettingCanBeUndoneWithoutLosingLaterLessons() {
    rote.learn(Plays.of(game, "c1c2 b3b2 a1a2"), Side.SECOND);
    Runnable undo = rote.forget();
    assertThat(rote.size()).isZero();
    rote.learn(Plays.of(game, "a1a2 c3c2 a2b3"), Side.SECOND);

    undo.run();

    assertThat(choices("xx./..x/ooo o")).containsExactly("b3c2");
  }

  /** Half of the games are other players', from set-up positions, credited to either side. */
  @ParameterizedTest
  @CsvSource({
    "ROTE, hexapawn", "ROTE, octapawn", "ROTE, sim", "ROTE, sim:5", "ROTE, tictactoe",
    "STEADY, pawns:5x3", "STEADY, sim", "MATCHBOX, octapawn", "MATCHBOX, sim", "MATCHBOX, tictactoe"
  })
  void everyListedBoardIsLostWhoeverPlayed(Learner.Kind kind, String name) {
    Listing listing = Games.named(name);
    Game any = listing.game();
    Learner learner = Plays.practise(kind.create(any, 2), 500, 3);
    SplittableRandom random = new SplittableRandom(4);
    Player careless = new RandomPlayer(any.rules(), random);
    Player quitter = (position, job) ->
        random.nextInt(8) == 0 ? new Decision.Resign() : careless.choose(position, job);
    Referee referee = new Referee(any.rules());
    for (int i = 0; i < 500; i++) {
      List<Position> line =
          referee.play(any.rules().start(), careless, careless, Job.NONE).positions();
      FinishedGame finished =
          referee.play(line.get(random.nextInt(line.size())), quitter, quitter, Job.NONE);
      learner.learn(finished, Side.FIRST);
      learner.learn(finished, Side.SECOND);
    }

    Solver solver = listing.newSolver();
    solver.tabulate(any.rules().start(), Job.NONE);
    Boards avoided = learner.avoided();
    assertThat(avoided.size()).isGreaterThan(10);
    for (int i = 0; i < avoided.size(); i++) {
      assertThat(solver.result(avoided.get(i), Job.NONE)).isEqualTo(Result.WIN);
    }
  }
}
