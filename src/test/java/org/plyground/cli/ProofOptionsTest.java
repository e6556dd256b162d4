package org.plyground.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.Job;
import picocli.CommandLine;

class ProofOptionsTest {
  @TempDir
  Path folder;

  @Test
  void theWholeProofOfHexapawnIsTenLinesAndOnePicture() throws IOException {
    Path file = folder.resolve("proof.svg");
    String text = show(false, "--proof", "--out", file.toString());
    assertThat(text)
        .contains("1. x a1a2 (or c1c2) -> o b3a2: o wins in 2 plies", "10. ")
        .doesNotContain("11. ", "...");
    assertThat(Files.readString(file)).contains("x had no move left").doesNotContain("goes on");
  }

  @Test
  void aProofThatIsCutShortSaysSo() throws IOException {
    assertThat(show(false, "--proof", "--levels", "1")).contains("o wins in 4 plies ...");
    assertThat(show(true, "--proof", "--levels", "1"))
        .startsWith("{")
        .contains("\"complete\":false");
  }

  @Test
  void withoutProofItDrawsThePosition() throws IOException {
    Path file = folder.resolve("board.svg");
    show(false, "--out", file.toString());
    assertThat(Files.readString(file)).contains("x to move").doesNotContain("wins");
    assertThatThrownBy(() -> options("--out", file.toString()).check(2))
        .hasMessageContaining("one position");
  }

  private static ProofOptions options(String... args) {
    return CommandLine.populateCommand(new ProofOptions(), args);
  }

  private static String show(boolean json, String... args) throws IOException {
    Listing listing = Games.named("hexapawn");
    StringWriter out = new StringWriter();
    options(args)
        .show(
            listing,
            listing.newSolver(),
            listing.game().rules().start(),
            new PrintWriter(out),
            json,
            Job.NONE)
        .ifPresent(object -> out.write(object.toString()));
    return out.toString();
  }
}
