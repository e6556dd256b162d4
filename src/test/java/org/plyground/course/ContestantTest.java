package org.plyground.course;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;
import static org.plyground.course.Contestant.GAME;
import static org.plyground.course.Homework.after;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.plyground.course.Contestant.Answer;
import org.plyground.game.BadInputException;
import org.plyground.game.Decision;
import org.plyground.game.Job;

/** A Player in its own JVM. */
class ContestantTest {
  /** One Player's answers after each list of moves. */
  private static List<Answer> answers(Homework homework, String... games) {
    Submission submission = homework.build();
    assertThat(submission.faults()).isEmpty();
    try (Jvm jvm = new Jvm(submission.program().orElseThrow())) {
      Contestant contestant = new Contestant(jvm, Contestant.MOVE_LIMIT);
      return Stream.of(games)
          .map(moves -> contestant.answer(after(moves), Job.NONE))
          .toList();
    }
  }

  private static List<String> outcomes(Homework homework, String... games) {
    return answers(homework, games).stream()
        .map(answer -> answer
            .fault()
            .map(fault -> fault.kind() + ": " + fault.summary())
            .orElseGet(() -> text(answer.decision())))
        .toList();
  }

  private static String text(Decision decision) {
    return GAME.notation().move(GAME.rules().start(), ((Decision.Play) decision).move());
  }

  static Stream<Named<Homework>> forms() {
    return Stream.of(
        named("a static move", new Homework().inPlayer("Move chooseMove", "static Move move")),
        named(
            "a package line, and extras of its own Graph",
            new Homework()
                .inGraph("public class", "package hw.ten; public class")
                .inGraph("// more", "int size() { return b.length; }")
                .inPlayer("public class", "package hw.ten; public class")
                .first("if (g.size() != 6) return null;")
                .with("SimGame.java", Homework.MOVE)),
        named("megabytes of printing, some like a reply", new Homework().first("""
            for (int i = 0; i < 3000; i++) System.out.println("x".repeat(1000));
            System.out.print("\\0\\4DONE\\0\\0034 5\\0\\0\\0\\0\\0\\0\\0\\0\\0\\0\\0\\0\\0\\0");
            System.out.close();
            if (new java.util.Scanner(System.in).hasNext()) return null;""")),
        named(
            "everyday Java",
            new Homework()
                .first("""
            record Pair(int a, Mood b) {}
            var seen = new java.util.TreeMap<Pair, String>(java.util.Comparator.comparing(Pair::a));
            for (Mood m : java.util.EnumSet.allOf(Mood.class)) seen.put(new Pair(m.value(), m), "" + m);
            var list = new java.util.ArrayList<>(seen.keySet());
            java.util.Collections.shuffle(list, new java.util.Random(System.nanoTime()));
            switch (list.get(0).b()) { case UP -> System.err.printf("%s%n", list); default -> {} }
            assert new int[2].clone().length == Math.abs(-2) : new StringBuilder("a").reverse();
            if (list.stream().mapToInt(Pair::a).sum() != 1) return null;""")
                .inPlayer(
                    "// more",
                    "enum Mood { UP { int value() { return 1; } }, DOWN; int value() { return 0; } }")));
  }

  @ParameterizedTest
  @MethodSource("forms")
  void plays(Homework homework) {
    assertThat(outcomes(homework, "0-1", "0-1 0-2 1-2")).containsExactly("0-2", "0-3");
  }

  @Test
  void aGameHasOnePlayerAndLeavesNothingInStaticFields() {
    Homework homework = new Homework()
        .inGraph("private int[][] b;", "private static int[][] b = new int[6][6];")
        .inGraph("b = new int[n][n];", "")
        .first("if (++turns + ++allTurns != 2 * lines(g, 1)) return null;")
        .inPlayer("// more", """
            int turns;
            static int allTurns;
            int lines(Graph g, int w) { int n = 0; for (int v = 0; v < 6; v++) n += g.degree(v, w); return n / 2; }""");
    assertThat(outcomes(homework, "0-1", "0-1 0-2 1-2", "4-5"))
        .containsExactly("0-2", "0-3", "0-1");
  }

  @Test
  void asRedItSeesItsOwnLinesAsBlue() {
    Homework homework = new Homework().first("if (g.getEdge(0, 1) != -1) return null;");
    assertThat(outcomes(homework, "0-1 0-2")).containsExactly("1-2");
  }

  @Test
  void eachFaultCostsOneGame() {
    Homework homework = new Homework().first("""
        if (g.isEdge(0, 1)) return null;
        if (g.isEdge(0, 2)) return new Move(2, 0);
        if (g.isEdge(0, 3)) return new Move(3, 3);
        if (g.isEdge(0, 4)) return new Move(0, 6);
        if (g.isEdge(0, 5)) g.addEdge(2, 4, -1);
        if (g.isEdge(1, 2)) return chooseMove(g);
        if (g.isEdge(1, 3)) System.exit(3);
        if (g.isEdge(1, 4)) g.degree(new long[1 << 27].length);
        if (g.isEdge(1, 5)) throw new Error() { public String toString() { throw this; } };""");
    assertThat(outcomes(
            homework, "0-1", "0-2", "0-3", "0-4", "0-5", "1-2", "1-3", "1-4", "1-5", "4-5"))
        .satisfiesExactly(
            each -> assertThat(each).isEqualTo("illegal-move: Player returned null for a move"),
            each -> assertThat(each)
                .isEqualTo("illegal-move: Player played (2,0), which is already drawn"),
            each -> assertThat(each).startsWith("illegal-move").endsWith("joins a dot to itself"),
            each -> assertThat(each).startsWith("illegal-move").endsWith("the dots are 0 to 5"),
            each -> assertThat(each)
                .startsWith("changed-graph")
                .endsWith("getEdge(2, 4) returned -1, not 0"),
            each -> assertThat(each).startsWith("crash: Player threw java.lang.StackOverflowError"),
            each ->
                assertThat(each).startsWith("crash: Player called System.exit(3) at Player.java:9"),
            each ->
                assertThat(each).startsWith("crash: Player ran out of memory at Player.java:10"),
            each -> assertThat(each).startsWith("crash: Player threw an exception that cannot"),
            each -> assertThat(each).isEqualTo("0-1"));
  }

  @Test
  void aCrashShowsThePositionTheLineAndTheLastWordsAsPlainText() {
    Homework homework =
        new Homework().first("System.out.println(\"trying\\033[2J\"); g.getEdge(0, 6);");
    assertThat(answers(homework, "0-1").get(0).fault().orElseThrow().detail()).isEqualTo("""
        Player threw java.lang.ArrayIndexOutOfBoundsException: Index 6 out of bounds for length 6
        position: 0-1/
        at Graph.java:6, in getEdge
        at Player.java:3, in chooseMove
        printed: trying?[2J""");
  }

  @Test
  void aCoursePlayerIsCompiledAgainAtEachNewGame(@TempDir Path folder) throws IOException {
    try (CoursePlayer player = new CoursePlayer(new Homework().writeTo(folder), GAME)) {
      assertThat(text(player.choose(after("0-1"), Job.NONE))).isEqualTo("0-2");
      new Homework().first("if (g != null) return new Move(4, 5);").writeTo(folder);
      assertThat(text(player.choose(after("0-1 0-2 1-2"), Job.NONE))).isEqualTo("0-3");
      assertThat(text(player.choose(after("0-1"), Job.NONE))).isEqualTo("4-5");
      new Homework().first("oops").writeTo(folder);
      assertThatThrownBy(() -> player.choose(after("0-1"), Job.NONE))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("does not compile\nPlayer.java:");
    }
  }
}
