package org.plyground.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyground.game.UserText;

/** What all the commands that read or write a user's file have in common. */
class UsersFilesTest {
  @TempDir
  Path folder;

  private static Run run(String command, Path file) {
    return Run.of(
        Stream.concat(Stream.of(command.split(" ", -1)), Stream.of(file)).toArray());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "solve pawns --file",
        "solve sim --file",
        "tree --file",
        "print worksheet --out a.pdf --file",
        "memory",
        "play --terminal --open",
        "solve hexapawn --checkpoint"
      })
  void aRefusalNamesTheFileAndAWrongEncoding(String command) throws IOException {
    Path file = Files.writeString(folder.resolve("mine.txt"), "[3, 4\n");
    assertThat(run(command, file).refusal()).contains(file.toString());
    Files.writeString(file, "xx./..x/ooo o\r\n", UTF_16);
    assertThat(run(command, file).refusal()).contains(file.toString(), "save it as UTF-8");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "train hexapawn --memory",
        "solve hexapawn --checkpoint",
        "report hexapawn --seeds 1 --csv"
      })
  void aWriteThatFailsNamesTheUsersFileAndTheReason(String command) throws IOException {
    Path file = Files.createFile(folder.resolve("plain")).resolve("mine.txt");
    Run run = run(command, file);
    assertThat(run.status()).isNotZero();
    assertThat(run.err())
        .isEqualTo(
            "plyground: cannot write " + file + ": a file stands where a folder should be\n");
  }

  @Test
  void standardInputStaysOpenForTheGameThatFollows() throws IOException {
    InputStream keyboard = System.in;
    System.setIn(new BufferedInputStream(new ByteArrayInputStream("/".getBytes(UTF_8))));
    try {
      assertThat(UserText.read(Path.of("-"))).isEqualTo("/");
      assertThat(System.in.read()).isEqualTo(-1);
    } finally {
      System.setIn(keyboard);
    }
  }
}
