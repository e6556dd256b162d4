package org.plyground.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CountMoveMatchTest {
  @TempDir
  Path folder;

  @Test
  void countsFromAfterTheMoves() {
    assertThat(Run.of("count", "tictactoe", "--after", "b2", "--depth", 1, "--json")
            .json())
        .containsEntry("counts", List.of(8));
    assertThat(Run.of("count", "sim", "--depth", 0).refusal()).contains("from 1 to 200");
  }

  @Test
  void answersEachPositionOfAFile() {
    String file = "\uFEFFxx./.ox/o.o x\r\n.x./xox/o.o o\r\n";
    assertThat(Run.withInput(file, "move", "pawns", "--player", "perfect", "--file", "-", "--json")
            .jsonLines())
        .extracting(line -> line.get("move"))
        .containsExactly("a1a2", null);
  }

  @Test
  void aMistakeIsPlacedAndNothingIsAnswered() {
    Run run = Run.withInput("/\n0-1/\n0-9/\n", "move", "sim", "--file", "-");
    assertThat(run.refusal()).contains("standard input: line 3: ");
    assertThat(run.out()).isEmpty();
    assertThat(Run.of("move", "hexapawn", "--after", "a1a2 a3a2").refusal())
        .contains("--after: move 2, 'a3a2': a2 is blocked");
  }

  @Test
  void theSameSeedPlaysTheSameMatch() {
    Object[] match = {
      "match", "tictactoe", "random", "alphabeta:depth=1", "--games", 200, "--seed", 5, "--json"
    };
    assertThat(Run.of(match).json()).isEqualTo(Run.of(match).json()).containsEntry("games", 200);
  }

  @Test
  void aMatchTeachesAMemoryAndAMoveLeavesItAlone() throws IOException {
    Path memory = folder.resolve("rote.txt");
    assertThat(
            Run.of("move", "hexapawn", "--player", "rote", "--memory", memory).refusal())
        .contains("no such file");
    Object[] match = {
      "match",
      "hexapawn",
      "random",
      "rote",
      "--games",
      500,
      "--seed",
      1,
      "--memory",
      memory,
      "--json"
    };
    assertThat(Run.of(match).json()).doesNotContainEntry("first", 0);
    assertThat(Run.of(match).json()).containsEntry("first", 0).containsEntry("second", 500);
    String learned = Files.readString(memory);
    assertThat(Run.of("move", "hexapawn", "--player", "rote", "--memory", memory, "--after", "c1c2")
            .out())
        .isEqualTo("b3c2\n");
    assertThat(memory).hasContent(learned);
  }

  @Test
  void refusesAMemoryThatNobodyWouldUse() {
    assertThat(Run.of("match", "sim", "random", "random", "--memory", folder.resolve("m"))
            .refusal())
        .contains("needs a learner");
  }
}
