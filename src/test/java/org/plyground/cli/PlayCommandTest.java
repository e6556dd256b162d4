package org.plyground.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlayCommandTest {
  private static Run twoPeople(String game, String input) {
    return Run.withInput(input, "play", game, "--terminal", "--opponent", "person");
  }

  @Test
  void aMistakeAsksAgainAndTheEndSaysWhoWonAndWhy() {
    Run run =
        twoPeople("hexapawn", "nonsense\na1a3\n C1-C2 \r\nb3b2\nundo\nredo\nhint\na1a2\nhint\n");
    assertThat(run.status()).isZero();
    assertThat(run.out())
        .containsSubsequence(
            "a b c",
            "Try again",
            "Try again",
            "a1a2  W1",
            "x wins: o had no move left.",
            "Better was b3c2")
        .matches("\\p{ASCII}*");
  }

  @Test
  void theEndOfInputLeavesQuietly() {
    Run run = twoPeople("sim", "");
    assertThat(run.status()).isZero();
    assertThat(run.err()).isEmpty();
  }

  @Test
  void aSavedGameGoesOnAndIsNeverOverwritten(@TempDir Path folder) {
    Path file = folder.resolve("my game.txt");
    assertThat(
            twoPeople("sim", "1 0\nsave " + file + "\n2 3\nsave " + file + "\n").out())
        .contains("already a file");
    assertThat(Run.withInput("position\n", "play", "--terminal", "--open", file).out())
        .contains("Blue is to move", "0-1/");
  }

  @Test
  void aMemoryFileNamesItsGameAndLearner(@TempDir Path folder) {
    Path file = folder.resolve("memory.txt");
    Run.withInput("", "play", "octapawn", "--terminal", "--opponent", "steady", "--memory", file);
    assertThat(Run.withInput("a1a2\n", "play", "--terminal", "--memory", file).out())
        .contains("Octapawn", "Steady played");
  }

  @Test
  void anUnknownOpponentIsRefused() {
    assertThat(Run.of("play", "--terminal", "--opponent", "nobody").refusal()).contains("nobody");
    assertThat(Run.of("play", "--terminal", "--opponent", "persn").refusal())
        .contains("did you mean person?");
  }
}
