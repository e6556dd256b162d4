package org.plyground.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** A tree in characters: from the top down if it fits a terminal, or else as an outline. */
final class AsciiArt {
  private static final int WIDEST = 120;
  private static final int MARGIN = 5;
  private static final int DEEPEST_INDENT = 20;

  private final Solution solution;
  private final Function<Node, String> labels;
  private final Predicate<Node> cut;

  /** The branch to each node that is {@code cut} gets an X. */
  AsciiArt(Solution solution, Function<Node, String> labels, Predicate<Node> cut) {
    this.solution = solution;
    this.labels = labels;
    this.cut = cut;
  }

  /** Deep nodes stop moving right, or a tree of 1,000 levels would be mostly spaces. */
  static String indent(int depth) {
    return "  ".repeat(Math.min(depth, DEEPEST_INDENT))
        + (depth > DEEPEST_INDENT ? "(depth " + depth + ") " : "");
  }

  String draw() {
    if (solution.tree().leaves().size() > WIDEST) {
      return outline();
    }
    Placement<Node> placement =
        new Placement<>(solution.tree().root(), Node::children, this::width);
    return MARGIN + placement.width() > WIDEST ? outline() : topDown(placement);
  }

  private int width(Node node) {
    return Math.max(labels.apply(node).length(), ("" + node.leafNumber).length()) + 1 | 1;
  }

  private String topDown(Placement<Node> placement) {
    List<StringBuilder> rows = new ArrayList<>();
    for (List<Node> level : placement.levels()) {
      boolean choices = level.stream().anyMatch(node -> !node.isLeaf());
      StringBuilder nodes = new StringBuilder(
          choices ? solution.convention().role(level.get(0).depth).name() : "");
      StringBuilder branches = new StringBuilder();
      for (Node node : level) {
        write(nodes, column(placement, node), labels.apply(node));
        if (!node.isLeaf()) {
          fork(branches, placement, node);
        }
      }
      rows.add(nodes);
      rows.add(branches);
    }
    StringBuilder numbers = new StringBuilder("leaf");
    for (Node leaf : solution.tree().leaves()) {
      write(numbers, column(placement, leaf), "" + leaf.leafNumber);
    }
    rows.add(numbers);
    return String.join("\n", rows) + "\n";
  }

  private void fork(StringBuilder row, Placement<Node> placement, Node node) {
    List<Node> children = node.children();
    int first = column(placement, children.get(0));
    int last = column(placement, children.get(children.size() - 1));
    for (int column = first; column <= last; column++) {
      write(row, column, "-");
    }
    for (Node child : children) {
      write(row, column(placement, child), cut.test(child) ? "X" : first == last ? "|" : "+");
    }
  }

  private static int column(Placement<Node> placement, Node node) {
    return MARGIN + (int) placement.x(node);
  }

  private static void write(StringBuilder row, int centre, String text) {
    int start = centre - text.length() / 2;
    row.append(" ".repeat(Math.max(0, start - row.length())));
    row.replace(start, start + text.length(), text);
  }

  private String outline() {
    StringBuilder text = new StringBuilder();
    for (Node node : solution.tree().nodes()) {
      text.append(indent(node.depth))
          .append(cut.test(node) ? "X " : "")
          .append(labels.apply(node))
          .append(
              node.isLeaf()
                  ? "  leaf " + node.leafNumber
                  : "  " + solution.convention().role(node.depth))
          .append('\n');
    }
    return text.toString();
  }
}
