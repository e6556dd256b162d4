package org.plyground.course.harness;

import java.util.List;
import java.util.stream.Collectors;

/** A line between two dots, with the value that the homework gives its colour. */
public record Line(int u, int v, int colour) {
  public static final int DOTS = 6;
  public static final int RED = 1;
  public static final int BLUE = -1;

  /** Red's lines, a slash, and blue's. */
  static String notation(List<Line> lines) {
    return names(lines, RED) + "/" + names(lines, BLUE);
  }

  private static String names(List<Line> lines, int colour) {
    return lines.stream()
        .filter(line -> line.colour == colour)
        .map(line -> line.u + "-" + line.v)
        .collect(Collectors.joining(","));
  }

  static int[][] matrix(int dots, List<Line> lines) {
    int[][] matrix = new int[dots][dots];
    for (Line line : lines) {
      matrix[line.u][line.v] = line.colour;
      matrix[line.v][line.u] = line.colour;
    }
    return matrix;
  }
}
