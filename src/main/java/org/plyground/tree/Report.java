package org.plyground.tree;

import static org.plyground.tree.Symbols.ASCII;

import java.util.List;
import java.util.stream.Collectors;

/** A solution as plain text, fit for a terminal or for handing in. */
public final class Report {
  private final Solution solution;
  private final Trace trace;
  private final Narrator narrator;

  public Report(Solution solution) {
    this.solution = solution;
    trace = solution.trace();
    narrator = new Narrator(solution, ASCII);
  }

  /** The answers without the working. */
  public String summary() {
    return narrator.setting() + "\n" + narrator.verdict() + "\n" + narrator.savings() + "\n";
  }

  /** The trees, the levels and the trace, and then the answers, where a terminal leaves them. */
  public String whole() {
    return "Minimax\n\n" + new AsciiArt(solution, this::minimaxLabel, node -> false).draw()
        + "\nLevel by level\n\n" + levels()
        + "\nAlpha-beta (X marks a cut branch, and ? what is never seen)\n\n"
        + new AsciiArt(solution, this::alphaBetaLabel, node -> trace.isCut(node, trace.end()))
            .draw()
        + "\n" + steps()
        + "\nLeaves read: " + Narrator.ranges(trace.leafNumbers(false))
        + "\nLeaves skipped: " + Narrator.ranges(trace.leafNumbers(true))
        + "\n\n" + summary();
  }

  private String minimaxLabel(Node node) {
    return label(node, narrator.number(solution.value(node)));
  }

  private String alphaBetaLabel(Node node) {
    return label(node, trace.isSkipped(node, trace.end()) ? "?" : trace.text(node, ASCII));
  }

  private static String label(Node node, String value) {
    boolean signed = node.label.isEmpty() || value.contains("=");
    return node.label + (signed ? "" : "=") + value.replace(" ", "");
  }

  private String levels() {
    StringBuilder text = new StringBuilder();
    for (List<Node> level : solution.tree().levels()) {
      int depth = level.get(0).depth;
      boolean leaves = level.stream().allMatch(Node::isLeaf);
      text.append(depth)
          .append(leaves ? " leaves:  " : " " + solution.convention().role(depth) + ":     ")
          .append(level.stream()
              .map(node -> narrator.number(solution.value(node)))
              .collect(Collectors.joining(" ")))
          .append('\n');
    }
    return text.toString();
  }

  private String steps() {
    StringBuilder text = new StringBuilder("  step  alpha   beta\n");
    int number = 1;
    for (Step step : trace.steps()) {
      text.append(column("" + number++))
          .append(column(narrator.number(step.alpha())))
          .append(column(narrator.number(step.beta())))
          .append(' ')
          .append(AsciiArt.indent(step.node().depth))
          .append(narrator.sentence(step))
          .append('\n');
    }
    return text.toString();
  }

  private static String column(String text) {
    return " ".repeat(Math.max(0, 6 - text.length())) + text + " ";
  }
}
