package org.plyground.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.BadInputException;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Rules;

class TabulationTest {
  @ParameterizedTest
  @CsvSource({
    "hexapawn, LOSS, 6, 37",
    "octapawn, WIN, 11, 5734",
    "decapawn, WIN, 19, 969170",
    "pawns:8x3, LOSS, 22, 17903",
    "sim:3, DRAW, 0, 3",
    "sim:4, DRAW, 0, 17",
    "sim:5, DRAW, 0, 135",
    "sim:6, LOSS, 15, 2250",
    "sim:7, LOSS, 19, 77608",
    "tictactoe, DRAW, 0, 627"
  })
  void findsTheKnownValuesOnAnyNumberOfThreads(
      String name, Result result, int plies, long positions) {
    Hints hints = Games.named(name).hints();
    for (int threads : new int[] {1, 5}) {
      Solver solver = new Solver(hints, new Resources(threads, 1 << 28));
      assertThat(solver.positions(hints.rules().start(), Job.NONE)).isEqualTo(positions);
      assertThat(solver.value(hints.rules().start(), Job.NONE)).isEqualTo(new Value(result, plies));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"octapawn", "pawns:7x3", "pawns:3x5", "pawns:5x1", "sim:5", "tictactoe"})
  void agreesWithPlainMinimaxEverywhere(String name) {
    Hints hints = Games.named(name).hints();
    Reference reference = new Reference(hints.rules());
    Solver solver = new Solver(hints);
    assertThat(solver.value(hints.rules().start(), Job.NONE))
        .isEqualTo(reference.value(hints.rules().start()));
    reference
        .all()
        .forEach(
            (position, value) -> assertThat(solver.value(position, Job.NONE)).isEqualTo(value));
  }

  @ParameterizedTest
  @CsvSource({"pawns:8x8, 2", "pawns:5x8, 3", "pawns:3x8, 5"})
  void answersForPositionsThatItsLastTableLacks(String name, int pawnsEach) {
    Listing listing = Games.named(name);
    Reference reference = new Reference(listing.game().rules());
    Solver solver = listing.newSolver();
    Random random = new Random(1);
    for (int i = 0; i < 100; i++) {
      Position position = Reference.scatter(listing.game(), 1 + random.nextInt(pawnsEach), random);
      assertThat(solver.value(position, Job.NONE)).isEqualTo(reference.value(position));
    }
  }

  @Test
  void growsWithoutKeysOrAnEstimate() {
    Rules rules = Games.named("sim:7").game().rules();
    assertThat(new Solver(Hints.none(rules)).positions(rules.start(), Job.NONE)).isEqualTo(77_608);
  }

  @Test
  void refusesAtOnceWhatCannotFit() {
    Hints hints = Games.named("pawns:6x6").hints();
    Job neverPolled = () -> {
      throw new AssertionError("it started");
    };
    assertThatThrownBy(() -> new Solver(hints, new Resources(2, 200 << 20))
            .tabulate(hints.rules().start(), neverPolled))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("would need about", "GB", "200 MB");
  }

  @Test
  void refusesWhatTurnsOutNotToFit() {
    Rules rules = Games.named("decapawn").game().rules();
    assertThatThrownBy(() -> new Solver(Hints.none(rules), new Resources(2, 1 << 20))
            .tabulate(rules.start(), Job.NONE))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("more than");
  }

  @Test
  void cancelledTableLeavesNothingBehind() {
    Hints hints = Games.named("octapawn").hints();
    Solver solver = new Solver(hints);
    assertThatThrownBy(() -> solver.tabulate(hints.rules().start(), () -> true))
        .isInstanceOf(CancellationException.class);
    assertThat(solver.value(hints.rules().start(), Job.NONE)).isEqualTo(new Value(Result.WIN, 11));
  }
}
