package org.plyground.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Rules;
import org.plyground.game.Symmetry;

/** Every rule that cuts the search, against full tables, which use no such rule. */
class ProvenRulesTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "pawns:3x7",
        "pawns:4x5",
        "pawns:5x5",
        "pawns:6x4",
        "pawns:8x3",
        "pawns:8x4",
        "sim:6",
        "sim:7"
      })
  void holdInEveryReachablePosition(String name) {
    Listing listing = Games.named(name);
    assertThat(foreseen(listing, listing.game().rules().start())).isGreaterThan(500);
  }

  @ParameterizedTest
  @CsvSource({
    "pawns:4x8, 5",
    "pawns:6x4, 4",
    "pawns:7x5, 3",
    "pawns:8x3, 3",
    "pawns:8x4, 4",
    "pawns:8x8, 3"
  })
  void holdInPositionsThatAreSetUp(String name, int pawnsEach) {
    Listing listing = Games.named(name);
    Random random = new Random(1);
    int foreseen = 0;
    for (int i = 0; i < 8; i++) {
      foreseen += foreseen(listing, Reference.scatter(listing.game(), pawnsEach, random));
    }
    assertThat(foreseen).isGreaterThan(500);
  }

  @ParameterizedTest
  @CsvSource({"sim:8, 13", "sim:9, 20", "sim:10, 28"})
  void holdLateInLargeGamesOfSim(String name, int plies) {
    Listing listing = Games.named(name);
    Random random = new Random(1);
    int foreseen = 0;
    for (int i = 0; i < 10; i++) {
      foreseen += foreseen(listing, Reference.wander(listing.game().rules(), plies, random));
    }
    assertThat(foreseen).isGreaterThan(500);
  }

  @Test
  void passedPawnCanBeStoppedThroughItsFriend() {
    Listing listing = Games.named("pawns:6x4");
    Position position = listing.game().notation().parsePosition(".x../.xo./..../...o/..../o... x");
    assertThat(listing.hints().newScout().foresee(position.a(), position.b()))
        .isNotEqualTo(Result.LOSS);
    assertThat(listing.newSolver().result(position, Job.NONE)).isEqualTo(Result.WIN);
  }

  /** Checks every position that the root leads to, and returns how many a rule spoke of. */
  private static int foreseen(Listing listing, Position root) {
    Rules rules = listing.game().rules();
    Symmetry symmetry = rules.newSymmetry();
    Scout scout = listing.hints().newScout();
    Solver solver = listing.newSolver();
    Set<Position> seen = new HashSet<>();
    Deque<Position> open = new ArrayDeque<>(Set.of(root));
    int foreseen = 0;
    while (!open.isEmpty()) {
      Position position = open.pop();
      if (rules.over(position.a(), position.b()) || !seen.add(symmetry.canonical(position))) {
        continue;
      }
      Result truth = solver.value(position, Job.NONE).result();
      Result claim = scout.foresee(position.a(), position.b());
      if (claim != null && claim != truth) {
        throw new AssertionError(listing.game().notation().position(position) + " is no " + claim);
      }
      foreseen += claim == null ? 0 : 1;
      rules.successors(position).forEach(open::push);
    }
    return foreseen;
  }
}
