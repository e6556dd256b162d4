package org.plyground.tree;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/**
 * Where a tree's nodes stand from left to right, in any unit. Each leaf has a column to itself, as
 * in a textbook, and a parent stands over the middle of its children.
 */
public final class Placement<N> {
  private final Function<N, List<N>> children;
  private final ToDoubleFunction<N> widths;
  private final IdentityHashMap<N, Double> spans = new IdentityHashMap<>();
  private final IdentityHashMap<N, Double> centres = new IdentityHashMap<>();
  private final List<List<N>> levels = new ArrayList<>();
  private final double width;

  /** {@code widths} gives the room that a node needs, the gap to its neighbour included. */
  public Placement(N root, Function<N, List<N>> children, ToDoubleFunction<N> widths) {
    this.children = children;
    this.widths = widths;
    width = measure(root);
    place(root, 0, 0);
  }

  private double measure(N node) {
    double below = 0;
    for (N child : children.apply(node)) {
      below += measure(child);
    }
    double span = Math.max(below, widths.applyAsDouble(node));
    spans.put(node, span);
    return span;
  }

  private void place(N node, double left, int depth) {
    if (depth == levels.size()) {
      levels.add(new ArrayList<>());
    }
    levels.get(depth).add(node);
    List<N> below = children.apply(node);
    double spare = span(node);
    for (N child : below) {
      spare -= span(child);
    }
    double next = left + spare / 2;
    for (N child : below) {
      place(child, next, depth + 1);
      next += span(child);
    }
    double middle = below.isEmpty() ? next : (x(below.get(0)) + x(below.get(below.size() - 1))) / 2;
    double half = widths.applyAsDouble(node) / 2;
    centres.put(node, Math.max(left + half, Math.min(middle, left + span(node) - half)));
  }

  private double span(N node) {
    return Objects.requireNonNull(spans.get(node));
  }

  public double x(N node) {
    return Objects.requireNonNull(centres.get(node));
  }

  public double width() {
    return width;
  }

  public List<List<N>> levels() {
    return Collections.unmodifiableList(levels);
  }
}
