package org.plyground.solve;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyground.catalog.Games;
import org.plyground.game.Decision;
import org.plyground.game.Job;
import org.plyground.game.Player;
import org.plyground.game.Position;
import org.plyground.game.RandomPlayer;
import org.plyground.game.Referee;
import org.plyground.game.Result;
import org.plyground.game.Rules;
import org.plyground.game.Side;

class PerfectPlayerTest {
  @ParameterizedTest
  @ValueSource(strings = {"octapawn", "tictactoe"})
  void hurriesWinsAndOtherwiseSetsTheMostTraps(String name) {
    Hints hints = Games.named(name).hints();
    Rules rules = hints.rules();
    Reference reference = new Reference(rules);
    Random random = new Random(1);
    Player player = new PerfectPlayer(rules, new Solver(hints), random);
    for (int i = 0; i < 200; i++) {
      Position position = Reference.wander(rules, random.nextInt(8), random);
      Position chosen =
          rules.after(position, ((Decision.Play) player.choose(position, Job.NONE)).move());
      Value value = reference.value(position);
      assertThat(reference.value(chosen).before().result()).isEqualTo(value.result());
      if (value.result() == Result.WIN) {
        assertThat(reference.value(chosen).before()).isEqualTo(value);
      } else {
        assertThat(rules.successors(position))
            .filteredOn(child -> reference.value(child).before().result() == value.result())
            .allMatch(
                child -> mistakes(rules, reference, child) <= mistakes(rules, reference, chosen));
      }
    }
  }

  @Test
  void winsOnBoardTooLargeForTable() {
    Hints hints = Games.named("pawns:6x6").hints();
    Rules rules = hints.rules();
    Random random = new Random(1);
    Player perfect = new PerfectPlayer(rules, new Solver(hints), random);
    for (int game = 0; game < 3; game++) {
      assertThat(new Referee(rules)
              .play(rules.start(), new RandomPlayer(rules, random), perfect, Job.NONE)
              .outcome()
              .winner())
          .contains(Side.SECOND);
    }
  }

  private static long mistakes(Rules rules, Reference reference, Position position) {
    return rules.successors(position).stream()
        .filter(child -> reference.value(child).before().result()
            != reference.value(position).result())
        .count();
  }
}
