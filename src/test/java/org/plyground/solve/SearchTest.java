package org.plyground.solve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyground.catalog.Games;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Rules;

class SearchTest {
  private static final Resources ONE_THREAD = new Resources(1, 1 << 28);

  @ParameterizedTest
  @CsvSource({"3, FSSFFSFF", "4, SSSFSSFS", "5, FSFSFSF", "6, SSSFFS", "7, FSFSF", "8, SSSFS"})
  void findsTheKnownWinners(int rows, String winners) {
    StringBuilder found = new StringBuilder();
    for (int columns = 1; columns <= winners.length(); columns++) {
      Hints hints = Games.pawns(rows, columns).hints();
      found.append(
          new Solver(hints).result(hints.rules().start(), Job.NONE) == Result.WIN ? 'F' : 'S');
    }
    assertThat(found).hasToString(winners);
  }

  @ParameterizedTest
  @CsvSource({"decapawn, 12", "pawns:7x4, 14", "sim:7, 10", "sim:5, 6", "tictactoe, 5"})
  void agreesWithTheTable(String name, int mostPlies) {
    Hints hints = Games.named(name).hints();
    Rules rules = hints.rules();
    Solver table = new Solver(hints);
    table.tabulate(rules.start(), Job.NONE);
    Solver search = new Solver(hints);
    Random random = new Random(1);
    for (int i = 0; i < 300; i++) {
      Position position = Reference.wander(rules, random.nextInt(mostPlies), random);
      Result truth = table.value(position, Job.NONE).result();
      Solver.Best best = search.best(position, Job.NONE);
      assertThat(best.result()).isEqualTo(truth).isEqualTo(search.result(position, Job.NONE));
      assertThat(table.value(rules.after(position, best.move()), Job.NONE).result())
          .isEqualTo(truth.opposite());
    }
  }

  @ParameterizedTest
  @CsvSource({"pawns:6x5, 8", "pawns:8x4, 10", "sim:7, 6", "sim:5, 3"})
  void threadsThatOverflowTheirTableAgreeWithOneThatDoesNot(String name, int mostPlies) {
    Hints hints = Games.named(name).hints();
    Search serial = new Search(hints, ONE_THREAD, 0);
    Search crowded = new Search(hints, new Resources(4, 64 * Transpositions.BUCKET_BYTES), 0);
    Random random = new Random(1);
    for (int i = 0; i < 30; i++) {
      Position position = Reference.wander(hints.rules(), random.nextInt(mostPlies), random);
      assertThat(crowded.result(position, Job.NONE)).isEqualTo(serial.result(position, Job.NONE));
    }
    assertThat(crowded.nodes()).isGreaterThan(serial.nodes());
  }

  /** A change that should not alter the search must leave these as they are. */
  @ParameterizedTest
  @CsvSource({"pawns:6x6, 104744", "pawns:8x5, 84522", "sim:8, 68281"})
  void oneThreadSearchesTheSameNodesEveryTime(String name, long nodes) {
    Hints hints = Games.named(name).hints();
    Solver solver = new Solver(hints, ONE_THREAD);
    solver.result(hints.rules().start(), Job.NONE);
    assertThat(solver.nodes()).isEqualTo(nodes);
  }

  @Test
  void searchThatIsStoppedOverAndOverStillGetsThere() {
    Hints hints = Games.named("pawns:6x6").hints();
    Solver solver = new Solver(hints, new Resources(3, 1 << 28));
    for (int round = 0; round < 5; round++) {
      AtomicInteger polls = new AtomicInteger();
      assertThatThrownBy(
              () -> solver.result(hints.rules().start(), () -> polls.incrementAndGet() > 20))
          .isInstanceOf(CancellationException.class);
    }
    assertThat(solver.result(hints.rules().start(), Job.NONE)).isEqualTo(Result.LOSS);
  }

  @Test
  void resumedSearchReportsItsProgress() {
    Hints hints = Games.named("pawns:6x6").hints();
    Position start = hints.rules().start();
    List<String> reports = new ArrayList<>();
    Solver solver = new Solver(hints, ONE_THREAD);
    solver.resume(List.of(new Finding(start, Optional.empty())), finding -> {});
    solver.result(start, new Job() {
      @Override
      public boolean cancelled() {
        return false;
      }

      @Override
      public void progress(Supplier<String> text) {
        reports.add(text.get());
      }
    });
    assertThat(reports).isNotEmpty().allMatch(text -> text.contains("positions searched"));
  }

  @Test
  void findingsAreTrueAndSaveMostOfTheirWork() {
    Hints hints = Games.named("pawns:6x7").hints();
    Position start = hints.rules().start();
    List<Finding> findings = new ArrayList<>();
    Solver first = new Solver(hints, ONE_THREAD);
    first.resume(List.of(), findings::add);
    assertThat(first.result(start, Job.NONE)).isEqualTo(Result.LOSS);
    long whole = first.nodes();
    assertThat(findings)
        .filteredOn(finding -> finding.winner().isPresent())
        .hasSizeGreaterThan(100)
        .allSatisfy(finding -> assertThat(first
                .result(finding.position(), Job.NONE)
                .winner(finding.position().toMove()))
            .isEqualTo(finding.winner()));

    Solver second = new Solver(hints, ONE_THREAD);
    second.resume(findings.subList(0, findings.size() * 9 / 10), finding -> {});
    assertThat(second.result(start, Job.NONE)).isEqualTo(Result.LOSS);
    assertThat(second.nodes()).isLessThan(whole / 2);
  }
}
