package org.plyground.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyground.course.Homework;

class CourseCommandsTest {
  @TempDir
  Path folder;

  @Test
  void theKitBesideTheCoursesProgramEarnsEveryMark() throws IOException {
    Files.writeString(folder.resolve("SimGame.java"), """
        public class SimGame { Move reply = new Player().chooseMove(new Graph(6)); }
        class Move { int source, target; public Move(int s, int t) { source = s; target = t; } }""");
    Run.of("kit", folder, "--json").json();
    Map<String, Object> grade = Run.of("grade", folder, "--games", 1, "--json").json();
    assertThat(grade)
        .containsEntry("faults", List.of())
        .containsEntry("notes", Map.of())
        .containsEntry("evalSign", true)
        .containsEntry("perfectWins", 1)
        .containsEntry("winsThrownAway", 0);
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder(
            "SimGame.java", "Graph.java", "Player.java", "RandomPlayer.java");
  }

  @Test
  void theKitOverwritesNothing() throws IOException {
    String mine = "// class Move\nclass Player { class Move {} }";
    Path player = Files.writeString(folder.resolve("Player.java"), mine);
    assertThat(Run.of("kit", folder).out()).contains("kept " + player, "Move.java");
    assertThat(player).hasContent(mine);
    assertThat(Run.of("kit", player).refusal()).contains("expected a folder");
  }

  @Test
  void theStarterCompilesAndHasTheTestsButNoAnswers() {
    Run.of("kit", folder, "--starter");
    assertThat(folder.resolve("Graph.java"))
        .content()
        .contains("testCycles()")
        .doesNotContain("isCycleHelper");
    assertThat(Run.of("grade", folder, "--games", 1).out())
        .contains("2 faults (graph crash)", "write the constructor");
  }

  @Test
  void aClassGetsATableAndAPageEach() throws IOException {
    Path handedIn = folder.resolve("class");
    new Homework().first("new java.io.File(\"x\");").writeTo(handedIn.resolve("=1+1"));
    new Homework().without("Graph.java").writeTo(handedIn.resolve("b.zip-2"));
    new Homework().inGraph("// more", "oops").zipTo(handedIn.resolve("b.zip"));
    Files.writeString(handedIn.resolve("c.rar"), "");
    Path marks = folder.resolve("marks");

    Run run = Run.of("grade", "--class", handedIn, "--out", marks, "--json");
    assertThat(run.jsonLines()).hasSize(3);
    assertThat(run.err()).contains("skipped", "c.rar");
    assertThat(marks.resolve("=1+1.txt")).content().contains("Player.java:3: new java.io.File");
    CSVFormat format = CSVFormat.RFC4180.builder().setHeader().get();
    List<CSVRecord> rows =
        CSVParser.parse(Files.readString(marks.resolve("grades.csv")), format).getRecords();
    assertThat(rows.stream().map(row -> row.get("folder") + " " + row.get("kinds")))
        .containsExactly("'=1+1 unsafe", "b.zip compile", "b.zip-2 compile");
    assertThat(Run.of("grade", "--class", handedIn, "--out", marks).refusal())
        .contains("there already");
  }

  @Test
  void submissionsOfOneNameGetAPageEach() throws IOException {
    Path one = Files.createDirectories(folder.resolve("a/hw"));
    Path other = Files.createDirectories(folder.resolve("b/hw"));
    Run.of("grade", one, other, "--out", folder);
    assertThat(folder.resolve("hw-2.txt")).content().startsWith(other.toString());
  }

  @Test
  void aFolderPlaysInMatchAndMove() throws IOException {
    String player =
        "course:" + new Homework().first("if (g.isEdge(0, 1)) return null;").writeTo(folder);
    assertThat(Run.of("move", "sim", "--player", player, "--after", "2-3").out())
        .isEqualTo("0-1\n");
    assertThat(Run.of("match", "sim", player, "random", "--games", 2).out())
        .contains("in 2, first returned null for a move");
  }

  @Test
  void badInputIsRefused() throws IOException {
    Path file = new Homework().first("System.getenv();").writeTo(folder).resolve("Graph.java");
    assertThat(Run.of("grade").refusal()).contains("expected a FOLDER");
    assertThat(Run.of("grade", folder.resolve("absent")).refusal()).contains("no such folder");
    assertThat(Run.of("grade", file).refusal()).contains("name the folder");
    assertThat(Run.of("grade", "--class", folder).refusal()).contains("found none");
    assertThat(Run.of("grade", folder, "--out", folder.resolve("marks")).refusal())
        .contains("outside");
    assertThat(Run.of("grade", folder, "--games", 0).refusal()).contains("--games");
    assertThat(Run.of("move", "sim", "--player", "course:").refusal())
        .contains("expected a folder");
    assertThat(Run.of("move", "sim:5", "--player", "course:" + folder).refusal())
        .contains("6 dots");
    assertThat(Run.of("move", "sim", "--player", "course:" + folder).refusal())
        .contains("is unsafe");
  }
}
