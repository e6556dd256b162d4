package org.plyground.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands that show and print trees. */
class TreeCommandTest {
  private static final String BOOK = "[[3,12,8],[2,4,6],[14,5,2]]";

  @TempDir
  Path folder;

  @Test
  void printsTheTreeTheLevelsAndTheTrace() {
    assertThat(Run.of("tree", BOOK).out())
        .containsIgnoringNewLines("""
            MAX              A=3
                     +--------+--------+
            MIN     B=3     C<=2      D=2
                  +--+--+  +--X--X  +--+--+
                  3 12  8  2  ?  ? 14  5  2
            """)
        .contains("1 MIN:     3 2 2", "Cut-off at C: 2 <= alpha 3", "Leaves skipped: 5, 6")
        .contains("The root is MAX, children are searched left to right")
        .matches("\\p{ASCII}*");
  }

  @Test
  void jsonFollowsTheConventionAndStatesIt() {
    assertThat(Run.of(
                "tree",
                "-1 inf 3 4",
                "--branching",
                2,
                "--root",
                "min",
                "--right-to-left",
                "--json")
            .json())
        .containsEntry("value", 4)
        .containsEntry("levels", List.of(List.of(4), List.of("+inf", 4), List.of(-1, "+inf", 3, 4)))
        .containsEntry("best", List.of(2))
        .containsEntry("skipped", List.of(1))
        .containsEntry("root", "min")
        .containsEntry("rightToLeft", true);
  }

  @Test
  void searchesARealPosition() {
    assertThat(Run.of("tree", "--game", "hexapawn", "--after", "a1a2", "--depth", 3)
            .out())
        .contains("MAX is o.", "Value W3. Best move: b3a2.", "Nodes visited: minimax");
  }

  @Test
  void drawsAPageForEachStep() throws IOException {
    Run.of("tree", BOOK, "--out", folder.resolve("steps.pdf"), "--draw", "steps");
    assertThat(text("steps.pdf")).contains("Step 10 of 19. Cut-off at C: 2 ≤ α 3", "Step 19 of 19");
  }

  @Test
  void anUnsolvedDrawingGivesNothingAway() throws IOException {
    Run.of("tree", BOOK, "--out", folder.resolve("bare.svg"), "--draw", "unsolved");
    assertThat(Files.readString(folder.resolve("bare.svg")))
        .containsOnlyOnce(">14<")
        .doesNotContain("≤", "α=");
  }

  @Test
  void aWorksheetHasASeparateKeyAndRepeatsWithItsSeed() throws IOException {
    for (String name : List.of("a.pdf", "b.pdf")) {
      Run.of("print", "worksheet", "--out", folder.resolve(name), "--problems", 2, "--seed", 5);
    }
    assertThat(folder.resolve("a.pdf")).hasSameBinaryContentAs(folder.resolve("b.pdf"));
    assertThat(text("a.pdf")).contains("Problem 2", "Seed 5").doesNotContain("Cut-offs");
    assertThat(text("a-key.pdf"))
        .contains("Problem 2, minimax", "Cut-offs: at")
        .doesNotContain("none");
  }

  @Test
  void aWorksheetTakesTheTeachersTrees() throws IOException {
    Run.of("print", "worksheet", "--out", folder.resolve("own.pdf"), "--tree", BOOK);
    assertThat(text("own-key.pdf")).contains("Value 3. Best move: B.", "skips leaves 5, 6");
  }

  @Test
  void refusesWhatCannotBeDrawnOrMakesNoSense() {
    Path pdf = folder.resolve("no.pdf");
    assertThat(Run.of("tree", "--game", "sim", "--depth", 3, "--out", pdf).refusal())
        .contains("at most 1000 nodes in a drawing");
    assertThat(Run.of("print", "worksheet", "--out", pdf, "--depth", 7).refusal())
        .contains("128 leaves");
    assertThat(Run.of("tree", BOOK, "--depth", 2).refusal()).contains("--game");
    assertThat(Run.of("tree", BOOK, "--rot", "min").refusal()).contains("did you mean --root");
    assertThat(folder).isEmptyDirectory();
  }

  private String text(String name) throws IOException {
    try (PDDocument pdf = Loader.loadPDF(folder.resolve(name).toFile())) {
      return new PDFTextStripper().getText(pdf);
    }
  }
}
