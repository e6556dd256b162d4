package org.plyground.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.Position;

class EvaluationTest {
  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      # A pawn up, and that one a row ahead.
      hexapawn  | .xx/.x./o.o x   | 11
      hexapawn  | .xx/.x./o.o o   | -11
      # Both pawns are passed: 10 + 2 + 15 against 10 + 5.
      octapawn  | ..../..../x.../...o x | 12
      # Red cannot draw 1-2, and has two lines at dot 0.
      sim       | 0-1,0-2/3-4     | 4
      tictactoe | .../.x./...     | -4
      """)
  void scoresForTheSideToMoveAndAlikeUnderSymmetry(String name, String text, int score) {
    Listing listing = Games.named(name);
    Position position = listing.game().notation().parsePosition(text);
    Position twin = listing.game().rules().newSymmetry().canonical(position);
    assertThat(listing.evaluation().score(position.a(), position.b())).isEqualTo(score);
    assertThat(listing.evaluation().score(twin.a(), twin.b())).isEqualTo(score);
  }
}
