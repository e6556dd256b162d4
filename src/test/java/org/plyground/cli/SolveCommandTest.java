package org.plyground.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveCommandTest {
  @TempDir
  Path folder;

  @Test
  void smallGameShowsItsLengthAndEveryMove() {
    assertThat(Run.of("solve", "octapawn").out())
        .contains("the first player (x) wins in 11 plies", "a1a2  wins in 11", "b1b2  loses in 12");
  }

  @Test
  void proofFollowsTheAnswerAndCanBeDrawn() {
    Path picture = folder.resolve("proof.svg");
    assertThat(Run.of("solve", "hexapawn", "--proof", "--out", picture).out())
        .containsSubsequence("wins in 6 plies", "b1b2", "Wrote");
    assertThat(picture).content().contains("<svg");
    assertThat(Run.of("solve", "hexapawn", "--proof", "--json").json()).containsKey("proof");
  }

  @Test
  void drawHasNoLength() {
    assertThat(Run.of("solve", "tictactoe", "--all", "--json").json())
        .containsEntry("winner", "draw")
        .containsEntry("positions", 627)
        .doesNotContainKey("plies");
  }

  @Test
  void finishedGameHasNoBestMove() {
    assertThat(Run.of("solve", "hexapawn", "--after", "c1c2 b3b2 a1a2", "--all", "--json")
            .json())
        .containsEntry("winner", "first")
        .containsEntry("bestMove", null)
        .containsEntry("positions", 0);
  }

  @Test
  void answersEachPositionOfFile() {
    List<Map<String, Object>> lines = Run.withInput(
            "xx./..x/ooo o\n.xx/x.o/oo. x\n", "solve", "hexapawn", "--file", "-", "--json")
        .jsonLines();
    assertThat(lines).extracting(line -> line.get("winner")).containsExactly("second", "first");
  }

  @ParameterizedTest
  @CsvSource({"--threads, 0, 1 to 256", "--ram, lots, 500M", "--ram, 900T, heap"})
  void refusesImpossibleResources(String option, String value, String message) {
    assertThat(Run.of("solve", "hexapawn", option, value).refusal()).contains(message);
  }

  @Test
  void checkpointResumesAfterItsLastLineWasCutShort() throws IOException {
    Path file = folder.resolve("search.txt");
    Object[] command = {"solve", "pawns:5x8", "--checkpoint", file, "--threads", 1, "--json"};
    int nodes = (int) Run.of(command).json().get("nodes");
    String whole = Files.readString(file);
    Files.writeString(file, whole.substring(0, whole.length() - 9).replace("\n", "\r\n"));

    Map<String, Object> resumed = Run.of(command).json();
    assertThat(resumed).containsEntry("winner", "first");
    assertThat((int) resumed.get("nodes")).isLessThan(nodes / 10);
    assertThat((int) Run.of(command).json().get("nodes")).isLessThan(nodes / 10);
  }

  @ParameterizedTest
  @CsvSource({
    "my essay, not a checkpoint",
    "my essay|, heading",
    "plyground checkpoint 2 pawns:3x3|, newer",
    "plyground checkpoint 1 sim:6|, sim:6",
    "plyground checkpoint 1 pawns:3x3|first wins xx|, line 2"
  })
  void anyOtherFileIsRefusedAndKept(String lines, String message) throws IOException {
    Path file = Files.writeString(folder.resolve("other.txt"), lines.replace('|', '\n'));
    assertThat(Run.of("solve", "hexapawn", "--checkpoint", file).refusal()).contains(message);
    assertThat(Files.readString(file)).isEqualTo(lines.replace('|', '\n'));
  }
}
