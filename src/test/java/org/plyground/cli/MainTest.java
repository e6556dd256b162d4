package org.plyground.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.util.List;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyground.game.Job;

class MainTest {
  @Test
  void everyCommandHasHelpWithExamples() {
    String overview = Run.of("--help").out();
    for (String name : Commands.NAMES) {
      assertThat(overview).contains("\n  " + name + " ");
      assertThat(Run.of("help", name).out())
          .contains("Examples:", "  plyground " + name)
          .matches("[\n -~]+");
    }
  }

  @Test
  void suggestsTheNearestName() {
    assertThat(Run.of("slove").refusal()).contains("did you mean solve?");
    assertThat(Run.of("move", "sim", "--plyer", "random").refusal()).contains("mean --player?");
    assertThat(Run.of("move", "sim", "--player", "perfct").refusal()).contains("mean perfect?");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
          train hexapawn --side frist   | --side: unknown value 'frist' (did you mean first?)
          tree [1,2] --cut strikt       | (did you mean strict?); expected one of equal, strict
          train hexapawn --games 10,000 | --games: expected a whole number in digits alone, found '10,000'
          count sim --depth 99999999999 | --depth: expected a smaller number
          solve sim -all                | unknown option '-all' (did you mean --all?)
          solve sim --seed 1            | unknown option '--seed'; expected
          solve sim 0-1                 | did not expect '0-1'
          """)
  void saysWhatAnOptionExpects(String command, String message) {
    assertThat(Run.of((Object[]) command.split(" ", -1)).refusal()).contains(message);
  }

  @Test
  void showsAStackTraceOnlyWhenAsked() {
    assertThat(Run.of("solve", "chess").refusal()).doesNotContain("\tat ");
    assertThat(Run.of("--debug", "solve", "chess").refusal()).contains("\tat ");
  }

  @Test
  void theRehearsalRunsRealCommands() {
    assertThat(Rehearsal.COMMANDS)
        .allSatisfy(command ->
            assertThat(Run.of((Object[]) command.split(" ", -1)).status()).isZero());
  }

  @Test
  void aClosedPipeEndsQuietlyAndAFullDiskDoesNot() {
    assertThat(complaintWhenOutputFails("Broken pipe")).isEmpty();
    assertThat(complaintWhenOutputFails("No space left")).contains("output: No space left");
  }

  private static String complaintWhenOutputFails(String reason) {
    OutputStream broken = new OutputStream() {
      @Override
      public void write(int b) throws IOException {
        throw new IOException(reason);
      }
    };
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Streams streams = new Streams(broken, new PrintStream(err, true, UTF_8), false);
    assertThat(Main.run(List.of("count", "sim", "--depth", "1"), streams, Job.NONE))
        .isEqualTo(1);
    return err.toString(UTF_8);
  }

  @Test
  void wordsFailuresPlainly() {
    assertThat(Failure.of(new UncheckedIOException(new AccessDeniedException("a.txt"))))
        .isEqualTo(new Failure(1, "a.txt: permission denied"));
    assertThat(Failure.of(new CompletionException(new OutOfMemoryError())).message())
        .startsWith("out of memory");
  }

  @Test
  void progressLeavesTheScreenBeforeAnAnswer() {
    ByteArrayOutputStream screen = new ByteArrayOutputStream();
    Streams streams = new Streams(screen, new PrintStream(screen, true, UTF_8), true);
    streams.showProgress("50%");
    streams.out.append("done").flush();
    assertThat(screen.toString(UTF_8)).isEqualTo("50%\r   \rdone");
  }
}
