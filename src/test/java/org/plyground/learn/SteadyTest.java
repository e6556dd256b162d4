package org.plyground.learn;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyground.catalog.Games;
import org.plyground.game.Game;
import org.plyground.game.Position;
import org.plyground.game.Side;

class SteadyTest {
  private static String selfPlay(Learner steady) {
    Game game = steady.game();
    StringJoiner moves = new StringJoiner(" ");
    for (Position now = game.rules().start(); game.rules().outcome(now).isEmpty(); ) {
      String move = Plays.choice(game, steady, now);
      moves.add(move);
      now = game.rules().after(now, game.notation().parseMove(now, move));
    }
    return moves.toString();
  }

  /**
   * Users' memories are perfect only in this order. If this fails after a change to a game's words
   * or its symmetry, keep the old order for version 1 files; do not change the moves here.
   */
  @ParameterizedTest
  @CsvSource({
    "hexapawn, 1, b1b2 a3a2 c1c2 c3b2 c2b3",
    "decapawn, 2, a1a2 b5b4 d1d2 d5d4 c1c2 d4d3 a2a3 c5c4 b1b2 a5a4 b2b3 b4a3 b3a4 d3c2" + " a4a5",
    "pawns:8x8, -3, a1a2 f8f7 a2a3 b8b7 b1b2 c8c7 c1c2 g8g7 d1d2 b7b6 f1f2 e8e7 d2d3 a8a7"
        + " b2b3 e7e6 h1h2 g7g6 e1e2 d8d7 c2c3 d7d6 b3b4 d6d5 c3c4 f7f6 c4c5 e6e5"
        + " g1g2 a7a6 h2h3 b6b5 g2g3 a6a5 c5c6 g6g5 h3h4 a5a4 e2e3 g5h4 g3g4 f6f5"
        + " f2f3 h4h3 g4f5 d5d4 e3d4 h8h7 f5f6 h3h2 d4e5 h7h6 f6f7 h2h1",
    "sim, 4, 0-1 2-3 2-4 4-5 0-2 0-3 1-2",
    "sim:10, 5, 0-1 0-2 1-3 1-2 3-4 0-4 4-5 1-4 1-5 3-6 3-5",
    "tictactoe, 6, a1 c1 b1 c2 b2 a3 b3"
  })
  void playsTheSameInEveryRelease(String game, long seed, String moves) {
    assertThat(selfPlay(Learner.Kind.STEADY.create(Games.named(game).game(), seed)))
        .isEqualTo(moves);
  }

  @Test
  void changesAMoveOnlyAfterLosingWithIt() {
    Game game = Games.named("octapawn").game();
    Learner steady = Learner.Kind.STEADY.create(game, 7);
    String before = selfPlay(steady);
    Side winner = Plays.of(game, before).outcome().winner().orElseThrow();

    steady.learn(Plays.of(game, before), winner);
    assertThat(selfPlay(steady)).isEqualTo(before);

    assertThat(steady.learn(Plays.of(game, before), winner.other())).hasSize(1);
    int lastMoveOfTheLoser = before.length() - "a1a2 b1b2".length();
    assertThat(selfPlay(steady))
        .isNotEqualTo(before)
        .startsWith(before.substring(0, lastMoveOfTheLoser));
  }
}
