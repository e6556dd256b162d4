package org.plyground.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;
import static org.plyground.course.Homework.GRAPH;
import static org.plyground.course.Homework.MOVE;
import static org.plyground.course.Homework.PLAYER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.plyground.course.compile.CompileException;
import org.plyground.course.compile.Sources;
import org.plyground.game.Job;

/**
 * Finding and compiling the classes. {@link ContestantTest} has the forms that show only in play.
 */
class UntidyFolderTest {
  @TempDir
  Path folder;

  static Stream<Named<Homework>> forms() {
    return Stream.of(
        named("no Move", new Homework()),
        named("Move in its own file", usingOwnMove().with("Move.java", ownMove())),
        named(
            "Move after a SimGame that does not compile",
            usingOwnMove()
                .with(
                    "SimGame.java",
                    "import javax.swing.*;\npublic class SimGame extends JFrame { Lost p; }\n"
                        + ownMove())),
        named("Move after the Player", usingOwnMove().inPlayer("// more\n}", "}" + ownMove())),
        named(
            "a subfolder and litter",
            new Homework()
                .without("Graph.java")
                .with("hw 10 #2/src/Graph.java", GRAPH)
                .with("Graph.class", "stale")
                .with("Player.java~", "class Player {}")
                .with(".history/Player.java", "class Player {}")
                .with("__MACOSX/._Player.java", "\0\5")
                .with("Lab9.java", "public class Lab9 { oops")
                .with("module-info.java", "module lab { requires absent; }")),
        named("an exact copy", new Homework().with("backup/Graph.java", GRAPH)),
        named("CRLF", new Homework().inGraph("\n", "\r\n")),
        named("a Latin-1 byte in a comment", new Homework().first("// caf\u00e9")),
        named(
            "a byte-order mark", new Homework().with("Graph.java", "\u00ef\u00bb\u00bf" + GRAPH)));
  }

  private static String ownMove() {
    return MOVE.replace("int source", "static int own, source");
  }

  private static Homework usingOwnMove() {
    return new Homework().first("Move.own++;");
  }

  private static Submission load(Path path) throws CompileException {
    return Submission.of(Sources.read(path), Job.NONE);
  }

  @ParameterizedTest
  @MethodSource("forms")
  void compiles(Homework homework) throws Exception {
    Submission submission = load(homework.writeTo(folder));
    assertThat(submission.faults()).isEmpty();
    assertThat(submission.program().orElseThrow().classes())
        .containsOnlyKeys("Graph", "Player", "Move");
  }

  @Test
  void readsAZipAloneOrInAFolder() throws Exception {
    Path zip = new Homework()
        .without("Player.java")
        .with("\u00e9l\u00e8ve\\Player.java", PLAYER)
        .zipTo(folder.resolve("upload.ZIP"));
    assertThat(load(zip).faults()).isEmpty();
    assertThat(Sources.read(folder).files()).containsKey("upload.ZIP/Graph.java");
  }

  @Test
  void aZipWritesNothingWhateverItsNames() throws IOException {
    Path inner = Files.createDirectory(folder.resolve("inner"));
    Path zip = new Homework().with("../Escaped.java", "").zipTo(inner.resolve("a.zip"));
    assertThatThrownBy(() -> Sources.read(zip)).hasMessageContaining("the zip cannot be read");
    try (Stream<Path> all = Files.walk(folder)) {
      assertThat(all).containsExactly(folder, inner, zip);
    }
  }

  @Test
  void refusesAZipThatIsTooLargeOrDamaged() throws IOException {
    String padding = " ".repeat(Sources.MOST_MEGABYTES << 19);
    Path large = new Homework()
        .with("A.java", padding)
        .with("B.java", padding)
        .zipTo(folder.resolve("a.zip"));
    assertThatThrownBy(() -> Sources.read(large)).hasMessageContaining("at most 4 MB");
    Path damaged = Files.writeString(folder.resolve("b.zip"), "PK");
    assertThatThrownBy(() -> Sources.read(damaged)).hasMessageContaining("the zip cannot be read");
  }

  @Test
  void twoCandidatesAreNamed() {
    assertThat(faults(new Homework().with("old/Graph.java", GRAPH.replace("walk", "helper"))))
        .containsExactly(
            "expected one class Graph, found 2, in Graph.java and old/Graph.java; keep the one that is meant");
    assertThat(faults(new Homework().with("Move.java", MOVE).with("SimGame.java", ownMove())))
        .singleElement()
        .asString()
        .contains("Move.java and SimGame.java");
  }

  @Test
  void aMissingOrBrokenPlayerLeavesTheGraphToRun() {
    Submission broken = new Homework().first("int x = y;").build();
    assertThat(broken.faults().get(0).detail())
        .contains("Player.java:3: cannot find symbol", "int x = y;");
    assertThat(broken.program().orElseThrow().classes()).containsOnlyKeys("Graph");
    assertThat(broken.design()).isEmpty();
    assertThat(faults(new Homework().without("Player.java")))
        .containsExactly("expected a file Player.java, found none");
    assertThat(faults(new Homework().inPlayer("class Player", "class player")))
        .singleElement()
        .asString()
        .startsWith("Player.java declares no class Player");
    assertThat(faults(new Homework().inPlayer("class Player", "class\u00a0Player")))
        .singleElement()
        .asString()
        .startsWith("Player.java:1: illegal character");
  }

  @Test
  void plygroundsOwnClassesAreOutOfSight() {
    assertThat(faults(new Homework().first("org.plyground.game.Job job;")))
        .singleElement()
        .asString()
        .contains("org.plyground.game does not exist");
  }

  private static List<String> faults(Homework homework) {
    List<Fault> faults = homework.build().faults();
    assertThat(faults).allMatch(fault -> fault.kind() == Fault.Kind.COMPILE);
    return faults.stream().map(Fault::detail).toList();
  }
}
