package org.plyground.course.harness;

import static org.plyground.course.harness.Line.BLUE;
import static org.plyground.course.harness.Line.DOTS;
import static org.plyground.course.harness.Line.RED;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.plyground.course.harness.StudentGraph.Call;

/** The homework's specification of Graph. A check stops at the smallest graph that fails it. */
final class GraphChecks {
  private interface Claim {
    void check(int[][] matrix) throws ReflectiveOperationException, Mismatch;
  }

  private static final int[] COLOURS = {RED, BLUE};
  private static final int FEW = 200;
  private static final int MANY = 3000;

  private final StudentGraph graph;
  private final Tail console;

  GraphChecks(StudentGraph graph, Tail console) {
    this.graph = graph;
    this.console = console;
  }

  void run(Task task) throws ReflectiveOperationException, Mismatch {
    switch (task) {
      case CONSTRUCTOR -> on(List.of(), matrix -> graph.expectMatrix(matrix, "in a new graph"));
      case ADD_EDGE -> onEach(Samples.mixed(FEW), this::addEdge);
      case REMOVE_EDGE -> onEach(Samples.mixed(FEW), this::removeEdge);
      case IS_EDGE -> onEach(Samples.mixed(FEW), this::isEdge);
      case DEGREE -> onEach(Samples.mixed(FEW), this::degree);
      case COLOUR_DEGREE -> onEach(Samples.mixed(FEW), this::colourDegree);
      case PRINT_EDGES -> onEach(Samples.singleLines(), this::printEdges);
      case PRINT_LAYOUT -> on(List.of(new Line(0, 1, BLUE), new Line(1, 5, RED)), this::layout);
      case TRIANGLES -> triangles();
      case LONGER_CYCLES -> onEach(Samples.mixed(FEW), matrix -> cycles(matrix, 4, 5, 6));
      case OTHER_SIZES -> otherSize();
      case MAIN -> graph.runMain();
      default -> throw new IllegalArgumentException(task + " is no check of a Graph");
    }
  }

  private void on(List<Line> lines, Claim claim) throws ReflectiveOperationException, Mismatch {
    console.clear();
    graph.reset(DOTS, lines);
    claim.check(Line.matrix(DOTS, lines));
  }

  /** A sample may miss a smaller failure, so each line of a failing graph is tried away. */
  private void onEach(List<List<Line>> samples, Claim claim)
      throws ReflectiveOperationException, Mismatch {
    for (List<Line> lines : samples) {
      try {
        on(lines, claim);
      } catch (Mismatch failure) {
        onEach(IntStream.range(0, lines.size()).mapToObj(i -> without(lines, i)).toList(), claim);
        on(lines, claim);
        throw failure;
      }
    }
  }

  private static List<Line> without(List<Line> lines, int index) {
    List<Line> fewer = new ArrayList<>(lines);
    fewer.remove(index);
    return fewer;
  }

  private void addEdge(int[][] matrix) throws ReflectiveOperationException, Mismatch {
    graph.expectMatrix(matrix, "after addEdge");
    if (matrix[0][1] == 0) {
      graph.call(Call.ADD_EDGE, 0, 1, 0);
      graph.expectMatrix(matrix, "after addEdge(0, 1, 0)");
    }
  }

  /** It removes a line from the other end than the one from which it was drawn. */
  private void removeEdge(int[][] matrix) throws ReflectiveOperationException, Mismatch {
    if (!graph.lines().isEmpty()) {
      Line line = graph.lines().get(0);
      graph.call(Call.REMOVE_EDGE, line.v(), line.u());
      graph.expectMatrix(
          Line.matrix(DOTS, without(graph.lines(), 0)),
          "after removeEdge(" + line.v() + ", " + line.u() + ")");
    }
  }

  private void isEdge(int[][] matrix) throws ReflectiveOperationException, Mismatch {
    for (int u = 0; u < DOTS; u++) {
      for (int v = 0; v < DOTS; v++) {
        graph.expect(matrix[u][v] != 0, Call.IS_EDGE, u, v);
      }
    }
  }

  private void degree(int[][] matrix) throws ReflectiveOperationException, Mismatch {
    for (int v = 0; v < matrix.length; v++) {
      graph.expect(matrix.length - count(matrix[v], 0), Call.DEGREE, v);
    }
  }

  private void colourDegree(int[][] matrix) throws ReflectiveOperationException, Mismatch {
    for (int v = 0; v < DOTS; v++) {
      for (int colour : COLOURS) {
        graph.expect(count(matrix[v], colour), Call.COLOUR_DEGREE, v, colour);
      }
    }
  }

  private static int count(int[] row, int value) {
    return (int) Arrays.stream(row).filter(entry -> entry == value).count();
  }

  private void printEdges(int[][] matrix) throws ReflectiveOperationException, Mismatch {
    if (printedWords().isEmpty()) {
      throw Mismatch.wrong("printEdges() printed nothing");
    }
  }

  private void layout(int[][] matrix) throws ReflectiveOperationException, Mismatch {
    if (!printedWords().equals("0 1 2 3 4 5 0: -1 1: -1 1 2: 3: 4: 5: 1")) {
      throw Mismatch.wrong("its column numbers, row labels or blanks for zeros differ");
    }
  }

  private String printedWords() throws ReflectiveOperationException, Mismatch {
    console.clear();
    graph.call(Call.PRINT_EDGES);
    return console.text().strip().replaceAll("\\s+", " ");
  }

  private void triangles() throws ReflectiveOperationException, Mismatch {
    for (int colour : COLOURS) {
      onEach(Samples.oneColour(colour), matrix -> cycle(matrix, 3, colour));
    }
    // Asking twice finds marks that one search leaves for the next.
    onEach(Samples.mixed(MANY), matrix -> {
      cycles(matrix, 3, 3);
      graph.expectMatrix(matrix, "after isCycleOfLength");
    });
  }

  private void cycles(int[][] matrix, int... lengths)
      throws ReflectiveOperationException, Mismatch {
    for (int length : lengths) {
      for (int colour : COLOURS) {
        cycle(matrix, length, colour);
      }
    }
  }

  private void cycle(int[][] matrix, int length, int colour)
      throws ReflectiveOperationException, Mismatch {
    boolean expected = false;
    for (int start = 0; start < matrix.length && !expected; start++) {
      expected = leadsBack(matrix, colour, start, start, length, 1 << start);
    }
    graph.expect(expected, Call.IS_CYCLE, length, colour);
  }

  /** Whether a path of so many steps leads to the start, through higher dots not yet visited. */
  private static boolean leadsBack(
      int[][] matrix, int colour, int start, int at, int steps, int visited) {
    if (steps == 1) {
      return matrix[at][start] == colour;
    }
    for (int next = start + 1; next < matrix.length; next++) {
      if (matrix[at][next] == colour
          && (visited >> next & 1) == 0
          && leadsBack(matrix, colour, start, next, steps - 1, visited | 1 << next)) {
        return true;
      }
    }
    return false;
  }

  private void otherSize() throws ReflectiveOperationException, Mismatch {
    int dots = 9;
    List<Line> lines = List.of(new Line(6, 7, RED), new Line(6, 8, RED), new Line(7, 8, RED));
    graph.reset(dots, lines);
    degree(Line.matrix(dots, lines));
    cycles(Line.matrix(dots, lines), 3);
  }
}
