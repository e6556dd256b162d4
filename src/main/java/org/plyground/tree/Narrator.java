package org.plyground.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.plyground.game.Game;
import org.plyground.game.Side;
import org.plyground.search.Cut;
import org.plyground.tree.Convention.Role;

/** Puts a solution into words, the same for the terminal, the window and paper. */
public record Narrator(Solution solution, Symbols symbols) {
  private static final int MOST_NAMED = 4;

  /** The convention and, for a real game, the legend. */
  public String setting() {
    String convention = solution.convention().text(symbols);
    return solution.tree().game().isEmpty() ? convention : convention + " " + legend();
  }

  /** Who is who in the tree of a real game, and how to read its values. */
  public String legend() {
    Game game = solution.tree().game().orElseThrow();
    Side mover = solution.tree().root().board().orElseThrow().position().toMove();
    Side max = solution.convention().root() == Role.MAX ? mover : mover.other();
    return "MAX is " + game.notation().side(max) + ". W3 and L3 are a win and a loss for MAX at ply"
        + " 3; a number is an evaluation, or 0 for a draw.";
  }

  /** One sentence on what a step did. */
  public String sentence(Step step) {
    Node node = step.node();
    return switch (step.kind()) {
      case ENTER ->
        "Enter " + title(node) + " (" + role(node) + ") with " + symbols.alpha() + " = "
            + number(step.alpha()) + " and " + symbols.beta() + " = " + number(step.beta()) + ".";
      case TAKE -> taking(step);
      case CUT ->
        "Cut-off at " + title(node) + ": " + reason(step) + ", so " + role(node).other()
            + " gains nothing by coming here; skip "
            + titles(solution.trace().cutBelow(node)) + ".";
      case LEAVE -> leaving(step);
    };
  }

  private String taking(Step step) {
    Node child = step.child();
    boolean max = role(step.node()) == Role.MAX;
    String value = solution.trace().text(child, symbols);
    String what = title(step.node())
        + (child.isLeaf()
            ? " reads " + brief(child) + " = " + value
            : " gets " + value + " from " + brief(child));
    if (!child.equals(step.best())) {
      return what + ", no better for " + role(step.node()) + " than " + number(step.value()) + ".";
    }
    String change = step.narrowed() ? (max ? " rises to " : " falls to ") : " stays ";
    return what + ", its " + (max ? "highest" : "lowest") + " so far; "
        + (max ? symbols.alpha() : symbols.beta()) + change
        + number(max ? step.alpha() : step.beta()) + ".";
  }

  private String leaving(Step step) {
    Node node = step.node();
    String value = number(step.value());
    if (node.parent == null) {
      return "The root's value is " + value + ", and " + role(node) + " chooses "
          + brief(step.best()) + ".";
    }
    String bound = solution.trace().bound(node) == Bound.EXACT
        ? ""
        : ", which is only a bound: its value is " + solution.trace().text(node, symbols);
    return title(node) + " returns " + value + bound + ".";
  }

  /** The comparison that causes a cut-off, such as "2 &lt;= alpha 3". */
  public String reason(Step cut) {
    boolean strict = solution.convention().cut() == Cut.STRICT;
    String comparison = role(cut.node()) == Role.MAX
        ? (strict ? ">" : symbols.atLeast()) + " " + symbols.beta() + " " + number(cut.beta())
        : (strict ? "<" : symbols.atMost()) + " " + symbols.alpha() + " " + number(cut.alpha());
    return number(cut.value()) + " " + comparison;
  }

  /** The root's value and every best move. */
  public String verdict() {
    List<Node> best = solution.best();
    return "Value " + number(solution.value(solution.tree().root())) + ". Best "
        + (best.size() == 1 ? "move: " : "moves: ")
        + best.stream().map(this::brief).collect(Collectors.joining(", ")) + ".";
  }

  /** How many leaves alpha-beta reads, and which it skips. */
  public String savings() {
    List<Integer> skipped = solution.trace().leafNumbers(true);
    int leaves = solution.tree().leaves().size();
    String which = solution.tree().game().isPresent()
        ? ""
        : " and skips " + (skipped.size() == 1 ? "leaf " : skipped.isEmpty() ? "" : "leaves ")
            + ranges(skipped);
    return "Alpha-beta reads " + (leaves - skipped.size()) + " of " + leaves
        + (leaves == 1 ? " leaf" : " leaves") + which + ".";
  }

  /** Rising numbers with their runs shortened: "1, 2, 5-9". */
  static String ranges(List<Integer> numbers) {
    List<String> parts = new ArrayList<>();
    int from = 0;
    while (from < numbers.size()) {
      int to = from;
      while (to + 1 < numbers.size() && numbers.get(to + 1) == numbers.get(to) + 1) {
        to++;
      }
      boolean run = to - from > 1;
      parts.add(numbers.get(from) + (run ? "-" + numbers.get(to) : ""));
      from = run ? to + 1 : from + 1;
    }
    return parts.isEmpty() ? "none" : String.join(", ", parts);
  }

  String titles(List<Node> nodes) {
    List<String> names = new ArrayList<>();
    nodes.stream().limit(MOST_NAMED).forEach(node -> names.add(brief(node)));
    if (nodes.size() > MOST_NAMED) {
      names.set(MOST_NAMED - 1, nodes.size() - MOST_NAMED + 1 + " more");
    }
    String last = names.remove(names.size() - 1);
    return names.isEmpty() ? last : String.join(", ", names) + " and " + last;
  }

  /** A child, beside its parent. */
  String brief(Node child) {
    return child.label.isEmpty() ? title(child) : child.label;
  }

  String title(Node node) {
    return solution.tree().title(node);
  }

  Role role(Node node) {
    return solution.convention().role(node.depth);
  }

  String number(double value) {
    return solution.tree().text(value, symbols);
  }
}
