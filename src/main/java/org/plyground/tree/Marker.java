package org.plyground.tree;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.plyground.tree.Convention.Role;

/** Finds the first mistake in a student's work, in the order in which the search would meet it. */
public final class Marker {
  /** Where the work first goes wrong, and why. */
  public record Mistake(Node node, String why) {}

  private final Solution solution;
  private final Trace trace;
  private final Narrator say;
  private final Map<Node, Answer> answers;
  private final Set<Node> cuts;

  /** {@code cuts} holds the node below each branch that the student marked as cut. */
  Marker(Solution solution, Symbols symbols, Map<Node, Answer> answers, Set<Node> cuts) {
    this.solution = solution;
    this.answers = answers;
    this.cuts = cuts;
    trace = solution.trace();
    say = new Narrator(solution, symbols);
  }

  /** Marks the work as plain minimax, in which every node has an exact value. */
  Optional<Mistake> minimax() {
    return minimax(solution.tree().root());
  }

  private Optional<Mistake> minimax(Node node) {
    for (Node child : node.children()) {
      Optional<Mistake> mistake = minimax(child);
      if (mistake.isPresent()) {
        return mistake;
      }
    }
    Answer answer = answers.get(node);
    if (node.isLeaf()) {
      return Optional.empty();
    } else if (answer == null) {
      return blank(node);
    } else if (answer.bound() != Bound.EXACT) {
      return mistake(node, "Minimax reads every leaf, so " + say.title(node) + " is no bound.");
    } else if (answer.value() != solution.value(node)) {
      return mistake(node, choice(node, "its children", solution.value(node), answer));
    }
    return Optional.empty();
  }

  /** Marks the work as alpha-beta: the values that the nodes return, and the cut branches. */
  Optional<Mistake> alphaBeta() {
    return trace.steps().stream().map(this::check).flatMap(Optional::stream).findFirst();
  }

  private Optional<Mistake> check(Step step) {
    return switch (step.kind()) {
      case ENTER, TAKE -> falseCut(step);
      case CUT -> missedCut(step);
      case LEAVE -> wrongValue(step.node());
    };
  }

  /** Looks at the branch that the search takes just after this step, if there is one. */
  private Optional<Mistake> falseCut(Step step) {
    Node node = step.node();
    Optional<Node> next = trace.nextChild(step).filter(cuts::contains);
    String why = step.kind() == Step.Kind.ENTER
        ? "a node always searches its first child."
        : say.title(node) + " has " + say.symbols().alpha() + " = " + say.number(step.alpha())
            + " and " + say.symbols().beta() + " = " + say.number(step.beta()) + " by then, and "
            + (step.alpha() == step.beta()
                ? "a strict cut-off needs more than equality."
                : "that window is still open.");
    return next.map(
        child -> new Mistake(child, "The branch to " + say.title(child) + " is not cut: " + why));
  }

  private Optional<Mistake> missedCut(Step step) {
    List<Node> skipped = trace.cutBelow(step.node());
    List<Node> missed = skipped.stream().filter(child -> !cuts.contains(child)).toList();
    if (!missed.isEmpty()) {
      return mistake(
          missed.get(0),
          "A cut-off is missing at " + say.title(step.node()) + ": " + say.reason(step)
              + ", so mark the " + (missed.size() == 1 ? "branch" : "branches") + " to "
              + say.titles(missed) + ".");
    }
    return skipped.stream()
        .flatMap(child -> solution.tree().subtree(child).stream())
        .filter(answers::containsKey)
        .findFirst()
        .map(
            node -> new Mistake(node, say.title(node) + " is never searched, so it has no value."));
  }

  private Optional<Mistake> wrongValue(Node node) {
    Answer answer = answers.get(node);
    if (answer == null) {
      return blank(node);
    }
    String right = trace.text(node, say.symbols());
    if (answer.value() == trace.value(node)) {
      boolean signFits = answer.bound() == Bound.EXACT || answer.bound() == trace.bound(node);
      return signFits
          ? Optional.empty()
          : mistake(
              node,
              "The number at " + say.title(node) + " is right, but not its sign: the"
                  + " leaves that were read show that its value is " + right + ".");
    }
    if (answer.value() == solution.value(node)) {
      return mistake(
          node,
          say.number(answer.value()) + " is the minimax value of " + say.title(node)
              + ", but it comes from a leaf that is never read. Alpha-beta knows only " + right
              + ".");
    }
    return mistake(node, choice(node, "the children that it searched", trace.value(node), answer));
  }

  private String choice(Node node, String among, double right, Answer answer) {
    return say.title(node) + " is a " + say.role(node) + " node, so it takes the "
        + (say.role(node) == Role.MAX ? "highest" : "lowest") + " value of " + among + ": "
        + say.number(right) + ", not " + say.number(answer.value()) + ".";
  }

  private Optional<Mistake> blank(Node node) {
    return mistake(node, "Right so far. " + say.title(node) + " needs a value next.");
  }

  private static Optional<Mistake> mistake(Node node, String why) {
    return Optional.of(new Mistake(node, why));
  }
}
