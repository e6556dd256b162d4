package org.plyground.course.harness;

import static org.plyground.course.harness.Line.BLUE;
import static org.plyground.course.harness.Line.DOTS;
import static org.plyground.course.harness.Line.RED;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The graphs on which a Graph is checked, always the same and the smallest first. */
final class Samples {
  private static final List<Line> PAIRS = IntStream.range(0, DOTS)
      .boxed()
      .flatMap(u -> IntStream.range(u + 1, DOTS).mapToObj(v -> new Line(u, v, RED)))
      .toList();

  private Samples() {}

  /** Each line alone, in each colour and from each end. */
  static List<List<Line>> singleLines() {
    return PAIRS.stream()
        .flatMap(line -> Stream.of(line, new Line(line.v(), line.u(), RED)))
        .flatMap(line -> Stream.of(List.of(line), List.of(paint(line, BLUE))))
        .toList();
  }

  /** All 32,768 graphs of one colour. */
  static List<List<Line>> oneColour(int colour) {
    List<Line> painted = PAIRS.stream().map(line -> paint(line, colour)).toList();
    List<List<Line>> graphs = new ArrayList<>(List.of(List.of()));
    for (Line line : painted) {
      for (int i = graphs.size() - 1; i >= 0; i--) {
        List<Line> larger = new ArrayList<>(graphs.get(i));
        larger.add(line);
        graphs.add(larger);
      }
    }
    graphs.sort(Comparator.comparingInt(List::size));
    return graphs;
  }

  /** The single lines, and seeded graphs of both colours from empty to full. */
  static List<List<Line>> mixed(int count) {
    Random random = new Random(0);
    List<List<Line>> graphs = new ArrayList<>(singleLines());
    for (int i = 0; i < count; i++) {
      List<Line> lines = new ArrayList<>();
      for (Line pair : PAIRS) {
        if (random.nextInt(count - 1) < i) {
          lines.add(paint(pair, random.nextBoolean() ? RED : BLUE));
        }
      }
      graphs.add(lines);
    }
    graphs.sort(Comparator.comparingInt(List::size));
    return graphs;
  }

  private static Line paint(Line line, int colour) {
    return new Line(line.u(), line.v(), colour);
  }
}
