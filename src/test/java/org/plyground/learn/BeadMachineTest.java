package org.plyground.learn;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyground.catalog.Games;
import org.plyground.game.BadInputException;
import org.plyground.game.Decision;
import org.plyground.game.FinishedGame;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Side;

class BeadMachineTest {
  private final Game hexapawn = Games.named("hexapawn").game();
  private final Game ticTacToe = Games.ticTacToe().game();
  private final BeadMachine matchbox = (BeadMachine) Learner.Kind.MATCHBOX.create(hexapawn, 1);
  private final BeadMachine menace = (BeadMachine) Learner.Kind.MENACE.create(ticTacToe, 1);

  private static int beads(BeadMachine machine, Side side) {
    return machine.allBoxes(side).orElseThrow().stream()
        .flatMap(box -> box.beads().stream())
        .mapToInt(Entry.Beads::count)
        .sum();
  }

  @Test
  void hexapawnTakes19BoxesAnd45Beads() {
    assertThat(matchbox.allBoxes(Side.SECOND).orElseThrow()).hasSize(19);
    assertThat(beads(matchbox, Side.SECOND)).isEqualTo(45);
  }

  @Test
  void menaceHasMichiesBoxesAndBeads() {
    List<Entry> boxes = menace.allBoxes(Side.FIRST).orElseThrow();

    assertThat(boxes.stream().collect(groupingBy(Entry::moveNumber, counting())))
        .isEqualTo(Map.of(1, 1L, 3, 12L, 5, 108L, 7, 183L));
    assertThat(boxes)
        .allSatisfy(box -> assertThat(box.beads())
            .extracting(Entry.Beads::count)
            .containsOnly(Map.of(1, 4, 3, 3, 5, 2, 7, 1).get(box.moveNumber())));
  }

  @Test
  void anEmptyBoxResignsAndCostsTheBeadBefore() {
    matchbox.learn(Plays.of(hexapawn, "a1a2 c3c2 b1b2 a3b2 a2a3"), Side.SECOND);
    matchbox.learn(Plays.of(hexapawn, "a1a2 c3c2 b1b2 b3a2 b2b3"), Side.SECOND);
    FinishedGame resigned = Plays.of(hexapawn, "a1a2 c3c2 b1b2");
    assertThat(beads(matchbox, Side.SECOND)).isEqualTo(43);
    assertThat(matchbox.choose(resigned.last(), Job.NONE)).isEqualTo(new Decision.Resign());

    assertThat(matchbox.learn(resigned, Side.SECOND))
        .containsExactly(new Lesson(resigned.positions().get(2), Lesson.Reason.EMPTY_BOX));
    assertThat(beads(matchbox, Side.SECOND)).isEqualTo(42);
  }

  @Test
  void aDrawChangesNoMatchbox() {
    Learner machine = Learner.Kind.MATCHBOX.create(ticTacToe, 1);
    assertThat(machine.learn(Plays.of(ticTacToe, "b2 a1 c1 a3 a2 c2 b1 b3 c3"), Side.FIRST))
        .isEmpty();
    assertThat(machine.size()).isZero();
  }

  @ParameterizedTest
  @CsvSource({"a1 a2 b1 b2 c1, 9", "b2 a1 c1 a3 a2 c2 b1 b3 c3, 4", "a1 a2 b1 b2 c3 c2, -3"})
  void menaceRewardsEachMoveThatHasABox(String moves, int gain) {
    int before = beads(menace, Side.FIRST);
    menace.learn(Plays.of(ticTacToe, moves), Side.FIRST);
    assertThat(beads(menace, Side.FIRST)).isEqualTo(before + gain);
  }

  @Test
  void menaceDrawsInProportionToItsBeads() {
    for (int i = 0; i < 4; i++) {
      menace.learn(Plays.of(ticTacToe, "c3 a2 b3 b2 a3"), Side.FIRST);
    }
    long corners = Stream.generate(
            () -> Plays.choice(ticTacToe, menace, ticTacToe.rules().start()))
        .limit(2400)
        .filter(move -> move.matches("[ac][13]"))
        .count();
    assertThat(corners).as("16 of 24 beads").isBetween(1500L, 1700L);
  }

  @Test
  void menaceOnlyOpensAtTicTacToe() {
    assertThatThrownBy(() -> Learner.Kind.MENACE.create(hexapawn, 1))
        .isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> menace.choose(Plays.of(ticTacToe, "b2").last(), Job.NONE))
        .hasMessageContaining("first player");
  }
}
