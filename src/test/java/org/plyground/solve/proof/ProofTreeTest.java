package org.plyground.solve.proof;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Side;
import org.plyground.game.Symmetry;

class ProofTreeTest {
  /** Checks a whole proof by the rules alone, with no help from the solver. */
  @ParameterizedTest
  @CsvSource({
    "hexapawn, true, SECOND, WIN",
    "octapawn, true, FIRST, WIN",
    "octapawn, false, FIRST, WIN",
    "sim, true, SECOND, WIN",
    "sim:5, true, FIRST, DRAW",
    "tictactoe, true, FIRST, DRAW"
  })
  void answersEveryDefenceAndNeverEndsBadly(String name, boolean lengths, Side side, Result least) {
    Listing listing = Games.named(name);
    Game game = listing.game();
    Symmetry symmetry = game.rules().newSymmetry();
    Strategy strategy =
        new Strategy(game, listing.newSolver(), game.rules().start(), lengths, Job.NONE);
    ProofTree proof = ProofTree.start(strategy, Job.NONE).deepen(99, 100_000, true, Job.NONE);
    assertThat(strategy.side()).isEqualTo(side);
    for (Branch branch : proof.branches()) {
      Position position = branch.position();
      List<Branch> children = proof.children(branch);
      for (Branch child : children) {
        for (String move : child.moves()) {
          Position next = game.rules().after(position, game.notation().parseMove(position, move));
          if (child.over()) {
            assertThat(game.rules().outcome(next).orElseThrow().resultFor(side))
                .isGreaterThanOrEqualTo(least);
          } else {
            assertThat(symmetry.canonical(next)).isEqualTo(symmetry.canonical(child.position()));
          }
        }
      }
      if (proof.repeats(branch).isPresent()) {
        Branch first = proof.repeats(branch).get();
        assertThat(symmetry.canonical(first.position())).isEqualTo(symmetry.canonical(position));
        assertThat(proof.children(first)).isNotEmpty();
      } else if (position.toMove() == side) {
        assertThat(children).hasSize(branch.over() ? 0 : 1);
      } else {
        assertThat(children.stream().flatMap(child -> child.moves().stream()))
            .containsExactlyInAnyOrderElementsOf(Arrays.stream(game.rules().moves(position))
                .mapToObj(move -> game.notation().move(position, move))
                .toList());
      }
    }
  }

  @Test
  void opensAndClosesOneLevelAtATime() {
    ProofTree closed = start("hexapawn", "xxx/.../ooo x");
    Branch root = closed.strategy().root();
    ProofTree open = closed.toggle(root, Job.NONE);
    assertThat(closed.branches()).hasSize(1);
    assertThat(open.children(root))
        .extracting(Branch::moves)
        .containsExactly(List.of("a1a2", "c1c2"), List.of("b1b2"));
    assertThat(open.branches()).hasSize(5);
    assertThat(open.toggle(root, Job.NONE).branches()).hasSize(1);
    assertThat(closed.deepen(99, 6, false, Job.NONE).branches()).hasSize(5);
  }

  @Test
  void saysWhoWinsOrWhatHoldsTheDraw() {
    assertThat(new ProofText(start("hexapawn", "xxx/.../ooo x")).summary())
        .startsWith("A win for o in 6 plies");
    assertThat(new ProofText(start("tictactoe", "x../.../...")).summary())
        .startsWith("A draw. Only b2 holds it for o; every other move loses.");
    assertThat(new ProofText(start("tictactoe", "xxx/oo./...")).outline())
        .isEqualTo("The game is over: x made three in a row.\n");
  }

  private static ProofTree start(String name, String text) {
    Listing listing = Games.named(name);
    Position position = listing.game().notation().parsePosition(text);
    return ProofTree.start(
        new Strategy(listing.game(), listing.newSolver(), position, Job.NONE), Job.NONE);
  }
}
