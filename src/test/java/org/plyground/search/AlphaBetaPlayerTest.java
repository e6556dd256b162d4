package org.plyground.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.Decision;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.RandomPlayer;
import org.plyground.game.Referee;
import org.plyground.game.Rules;
import org.plyground.solve.Solver;

class AlphaBetaPlayerTest {
  private static final Limit TO_THE_END = Limit.ofDepth(99);

  @ParameterizedTest
  @CsvSource({"hexapawn, 10", "octapawn, 20", "pawns:5x3, 10", "tictactoe, 10", "sim:5, 3", "sim, 3"
  })
  void takesTheQuickestWinAndTheLongestLoss(String name, int games) {
    Listing listing = Games.named(name);
    Rules rules = listing.game().rules();
    Solver solver = listing.newSolver();
    for (Position position : positions(rules, games)) {
      Position next = rules.after(position, move(listing, TO_THE_END, position, 1, Job.NONE));
      assertThat(solver.value(next, Job.NONE).before())
          .as(listing.game().notation().position(position))
          .isEqualTo(solver.value(position, Job.NONE));
    }
  }

  @ParameterizedTest
  @CsvSource({"pawns:6x6, 1", "pawns:6x6, 4", "sim:7, 3", "tictactoe, 3"})
  void atAFixedDepthItChoosesAsMinimaxDoes(String name, int depth) {
    Listing listing = Games.named(name);
    Rules rules = listing.game().rules();
    Scores scores = new Scores(rules, listing.evaluation());
    for (Position position : positions(rules, 2)) {
      int move = move(listing, Limit.ofDepth(depth), position, 2, Job.NONE);
      assertThat(-negamax(rules, scores, rules.after(position, move), 1, depth))
          .isEqualTo(negamax(rules, scores, position, 0, depth));
    }
  }

  @Test
  void theSeedChoosesAmongEqualMoves() {
    Listing sim = Games.named("sim");
    Position start = sim.game().rules().start();
    List<List<Integer>> runs = new ArrayList<>();
    for (int run = 0; run < 2; run++) {
      runs.add(IntStream.range(0, 8)
          .mapToObj(seed -> move(sim, Limit.ofDepth(2), start, seed, Job.NONE))
          .toList());
    }
    assertThat(runs.get(0)).isEqualTo(runs.get(1));
    assertThat(runs.get(0).stream().distinct()).hasSizeGreaterThan(1);
  }

  @Test
  void outOfTimeItStillMovesButWhenCancelledItDoesNot() {
    Listing large = Games.named("pawns:8x8");
    Position start = large.game().rules().start();
    assertThat(large.game().rules().moves(start))
        .contains(move(large, Limit.ofTime(Duration.ofNanos(1)), start, 1, Job.NONE));
    assertThatThrownBy(() -> move(large, TO_THE_END, start, 1, () -> true))
        .isInstanceOf(CancellationException.class);
  }

  private static int negamax(Rules rules, Scores scores, Position position, int ply, int depth) {
    List<Position> children = ply == depth ? List.of() : rules.successors(position);
    return children.stream()
        .mapToInt(child -> -negamax(rules, scores, child, ply + 1, depth))
        .max()
        .orElseGet(() -> scores.score(position.a(), position.b(), ply));
  }

  private static int move(Listing listing, Limit limit, Position position, long seed, Job job) {
    AlphaBetaPlayer player = new AlphaBetaPlayer(
        listing.game().rules(), listing.evaluation(), limit, new SplittableRandom(seed));
    return ((Decision.Play) player.choose(position, job)).move();
  }

  /** The unfinished positions of some random games. */
  private static List<Position> positions(Rules rules, int games) {
    RandomPlayer player = new RandomPlayer(rules, new SplittableRandom(7));
    return IntStream.range(0, games)
        .mapToObj(i -> new Referee(rules).play(rules.start(), player, player, Job.NONE))
        .flatMap(game -> game.positions().stream().limit(game.moves().size()))
        .distinct()
        .toList();
  }
}
