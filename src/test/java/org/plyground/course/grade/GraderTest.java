package org.plyground.course.grade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyground.course.Contestant;
import org.plyground.course.Fault;
import org.plyground.course.Homework;
import org.plyground.course.Jvm;
import org.plyground.game.Job;
import org.plyground.solve.Solver;

class GraderTest {
  private static final Duration AMPLE = Duration.ofSeconds(30);

  @TempDir
  Path folder;

  private Grade grade(Homework homework) throws IOException {
    return new Grader(new Plan(1, 2, AMPLE, AMPLE)).grade(homework.writeTo(folder), Job.NONE);
  }

  private static Jvm jvm(Homework homework) {
    return new Jvm(homework.build().program().orElseThrow());
  }

  private static Strength play(Jvm jvm, Plan plan, List<Fault.Kind> expected) {
    Tournament games = new Tournament(new Contestant(jvm, plan.moveLimit()), plan, new Turns());
    Strength strength = games.play(new Solver(Contestant.SIM.hints()), Job.NONE);
    assertThat(games.faults()).extracting(Fault::kind).isEqualTo(expected);
    return strength;
  }

  @Test
  void theHomeworksOwnSuggestionsEarnNotesAndNoFault() throws IOException {
    Grade grade = grade(new Homework()
        .inGraph("private int[][] b;", "private static int[][] b = new int[6][6];")
        .inGraph("b = new int[n][n];", "")
        .inPlayer("// more", "int eval(Graph g) { return g.isCycleOfLength(3, 1) ? -9 : 9; }"));
    assertThat(grade.faults()).isEmpty();
    assertThat(Feedback.page(grade))
        .contains(
            "isCycleOfLength(4, 1) returned true, not false, on 0-1/",
            "Graph has no static main",
            "eval returned -9 for a red triangle",
            "no   Graph works on more than 6 dots",
            "against perfect red: won 0 of 2",
            "threw the win away",
            "Only a person can judge");
    Strength strength = grade.strength().orElseThrow();
    assertThat(strength.needlessTriangles()).isPositive();
    assertThat(Contestant.GAME
            .rules()
            .outcome(Homework.after(strength.lostGame().orElseThrow().moves())))
        .hasValueSatisfying(
            end -> assertThat(end.why("red", "blue")).isEqualTo("blue closed a triangle"));
  }

  @Test
  void eachWrongMethodIsShownOnItsSmallestGraphEvenWithoutAPlayer() throws IOException {
    Grade grade = grade(new Homework()
        .without("Player.java")
        .inGraph("b[u][v] = 0; b[v][u] = 0;", "b[u][v] = 0;")
        .inGraph("b[u][v] != 0", "b[u][v] > 0")
        .inGraph("degree(v, 1) + degree(v, -1)", "Math.min(2, degree(v, 1) + degree(v, -1))")
        .inGraph("printEdges", "print")
        .inGraph("u = 0; u < b.length", "u = 3; u < b.length"));
    assertThat(grade.kinds()).isEqualTo("compile graph");
    assertThat(grade.faults().stream().skip(1).map(Fault::detail))
        .satisfiesExactly(
            each -> assertThat(each)
                .isEqualTo(
                    "after removeEdge(1, 0), getEdge(0, 1) returned 1, not 0\nposition: 0-1/"),
            each ->
                assertThat(each).isEqualTo("isEdge(0, 1) returned false, not true\nposition: /0-1"),
            each -> assertThat(each)
                .matches("degree\\(.\\) returned 2, not 3\nposition: /?(.-.[,/]?){3}"),
            each -> assertThat(each).isEqualTo("Graph has no method printEdges()"),
            each -> assertThat(each)
                .isEqualTo(
                    "isCycleOfLength(3, 1) returned false, not true\nposition: 0-1,0-2,1-2/"));
  }

  @Test
  void aTriangleOfTwoColoursIsFoundOut() throws IOException {
    Grade grade = grade(new Homework()
        .without("Player.java")
        .inGraph("b[u][x] == w", "(n == 2 ? b[u][x] != 0 : b[u][x] == w)"));
    assertThat(grade.faults().get(1).detail())
        .matches("isCycleOfLength\\(3, -?1\\) returned true, not false\nposition: (.-.[,/]?){3}");
  }

  @Test
  void anEndlessLoopEndsTheGames() {
    try (Jvm jvm = jvm(new Homework().first("while (g != null) System.out.println(1);"))) {
      Plan plan = new Plan(1, 5, AMPLE, Duration.ofMillis(200));
      Strength strength = play(jvm, plan, List.of(Fault.Kind.TIMEOUT));
      assertThat(strength.bouts()).singleElement().matches(Strength.Bout::forfeited);
    }
  }

  @Test
  void theSeedFixesTheGamesAndTheBudgetCutsThemShort() {
    try (Jvm jvm = jvm(new Homework())) {
      List<Strength.Bout> bouts =
          play(jvm, new Plan(7, 2, AMPLE, AMPLE), List.of()).bouts();
      assertThat(play(jvm, new Plan(7, 2, AMPLE, AMPLE), List.of()).bouts())
          .hasSize(6)
          .isEqualTo(bouts);
      assertThat(play(jvm, new Plan(8, 2, AMPLE, AMPLE), List.of()).bouts()).isNotEqualTo(bouts);
      assertThat(
              play(jvm, new Plan(7, 2, Duration.ofNanos(1), AMPLE), List.of()).bouts())
          .isEmpty();
    }
  }

  @Test
  void whatWasTooSlowCountsOnlyItsSecondRun() {
    AtomicInteger runs = new AtomicInteger();
    assertThat(new Turns().againAloneIf(run -> true, runs::incrementAndGet)).isEqualTo(2);
    assertThat(new Turns().againAloneIf(run -> false, runs::incrementAndGet)).isEqualTo(3);
  }
}
