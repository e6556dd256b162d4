package org.plyground.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LearningCommandsTest {
  @TempDir
  private Path folder;

  @Test
  void trainingGoesOnFromAMemoryWithItsOwnLearner() {
    Path file = folder.resolve("home.txt");
    Run.of("train", "hexapawn", "--learner", "matchbox", "--games", 2, "--memory", file, "--json")
        .json();

    Map<String, Object> rest =
        Run.of("train", "hexapawn", "--memory", file, "--json").json();

    assertThat(rest)
        .containsEntry("learner", "matchbox")
        .containsEntry("perfect", true)
        .containsEntry("boxes", 19);
    assertThat(Run.of("train", "hexapawn", "--memory", file, "--json").json())
        .containsEntry("games", 0);
    assertThat(Run.of("memory", file).out()).contains("Move 2", "=0");
  }

  @Test
  void memoryListsEachBoardThatTrainingStored() {
    Path file = folder.resolve("rote.txt");
    Object boards =
        Run.of("train", "hexapawn", "--memory", file, "--json").json().get("boards");
    assertThat((List<?>) Run.of("memory", file, "--json").json().get("avoid"))
        .hasSize((Integer) boards);
  }

  @Test
  void theSameSeedGivesTheSameRun() {
    Object[] args = {"train", "pawns:4x3", "--trainer", "random", "--games", 300, "--seed", 8};
    assertThat(Run.of(args).out()).contains("game limit").isEqualTo(Run.of(args).out());
  }

  @Test
  void aRefusedRunCreatesNoFile() {
    Path file = folder.resolve("none.txt");
    assertThat(Run.of("train", "hexapawn", "--games", -1, "--memory", file).refusal())
        .contains("found -1");
    assertThat(Run.of("train", "hexapawn", "--learner", "rot", "--memory", file).refusal())
        .contains("did you mean rote");
    assertThat(Run.of("memory", file).refusal()).contains("no such file");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void theReportsHeadlineIsARunThatTrainRepeats() {
    Map<String, Object> report = Run.of(
            "report", "pawns:4x3", "--seed", 3, "--seeds", 1, "--games", 50, "--json")
        .json();
    Object boards = Run.of("train", "pawns:4x3", "--seed", 3, "--json").json().get("boards");

    assertThat(report)
        .containsEntry("winner", "second")
        .containsEntry("plies", 8)
        .containsEntry("boards", boards);
    assertThat((Integer) report.get("unmergedBoards")).isGreaterThan((Integer) boards);
  }

  @Test
  void theReportComesAsTextTableAndChart() throws IOException {
    Path csv = folder.resolve("r.csv");
    Path chart = folder.resolve("r.png");

    Run run = Run.of("report", "hexapawn", "--seed", 1, "--seeds", 3, "--csv", csv, "--out", chart);

    assertThat(run.out()).contains("The second player wins in 6 moves", "seeds 1 to 3");
    assertThat(Files.readAllLines(csv))
        .hasSize(10)
        .anyMatch(row -> row.startsWith("pawns:3x3,second,rote,coach,3,3,"));
    assertThat(chart).isNotEmptyFile();
  }
}
