package org.plyground.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.BadInputException;
import org.plyground.game.FinishedGame;
import org.plyground.game.Job;
import org.plyground.game.Player;
import org.plyground.game.RandomPlayer;
import org.plyground.game.Referee;
import org.plyground.game.Rules;

class SavedGameTest {
  private static final String CLEAN = """
      plyground game 1
      game: pawns:3x3
      first: person
      second: rote
      start: xxx/.../ooo x
      moves: c1c2 b3b2
      """;

  @ParameterizedTest
  @ValueSource(strings = {"pawns:5x4", "sim:7", "tictactoe"})
  void readingIsTheInverseOfWriting(String name) {
    Listing listing = Games.named(name);
    Rules rules = listing.game().rules();
    Player player = new RandomPlayer(rules, new SplittableRandom(1));
    for (int i = 0; i < 40; i++) {
      FinishedGame game = new Referee(rules).play(rules.start(), player, player, Job.NONE);
      SavedGame saved = new SavedGame(
          listing,
          "alphabeta:depth=2",
          "person",
          game.positions().get(i % 4),
          game.moves().subList(i % 4, game.moves().size() - i % 2),
          Optional.of("resigned").filter(how -> game.moves().size() % 2 == 0));
      assertThat(SavedGame.parse(saved.text()))
          .usingRecursiveComparison()
          .ignoringFields("listing")
          .isEqualTo(saved);
    }
  }

  @Test
  void aFileAsPeopleTypeItReadsTheSame() {
    String typed =
        "Monday's game\r\n\r\n  PLYGROUND  GAME 1\r\n\tGame : Hexapawn\r\n# good\r\nSecond: rote\r\n\r\nMoves: C1-C2, b3b2 ";
    assertThat(SavedGame.parse(typed).text()).isEqualTo(CLEAN);
  }

  @Test
  void refusalsSayWhere() {
    assertThatThrownBy(() -> SavedGame.parse(CLEAN.replace("b3b2", "b3b1")))
        .hasMessageContaining("move 2");
    assertThatThrownBy(() -> SavedGame.parse(CLEAN.replace("moves", "muves")))
        .hasMessageStartingWith("line 6: ");
    assertThatThrownBy(() -> SavedGame.parse(CLEAN.replace("game 1", "game 11")))
        .hasMessageContaining("newer");
  }

  @Test
  void damagedTextGivesAGameOrARefusal() {
    Random random = new Random(1);
    int refused = 0;
    for (int i = 0; i < 3000; i++) {
      StringBuilder text = new StringBuilder(CLEAN);
      int at = random.nextInt(text.length());
      text.replace(at, at + random.nextInt(3), "" + "xo.:/ \n#19a-é".charAt(random.nextInt(13)));
      try {
        SavedGame.parse(text.toString()).text();
      } catch (BadInputException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(1000, 2999);
  }

  @Test
  void settingsComeBackAndANewerVersionsAreLeftAlone(@TempDir Path folder) throws IOException {
    Settings settings = new Settings(folder);
    settings.set("dark", true);
    settings.save(SavedGame.parse(CLEAN));
    assertThat(new Settings(folder).flag("dark")).isTrue();
    assertThat(new Settings(folder).lastGame().map(SavedGame::text)).contains(CLEAN);

    Path file = Files.writeString(folder.resolve("settings.properties"), "version=2\nzoom=huge");
    Settings newer = new Settings(folder);
    assertThat(newer.number("zoom", 100)).isEqualTo(100);
    newer.save(SavedGame.parse(CLEAN));
    assertThat(file).hasContent("version=2\nzoom=huge");
  }
}
