package org.plyground.draw.tree;

import static org.plyground.tree.Symbols.PRINT;

import java.util.Optional;
import java.util.function.Function;
import org.plyground.tree.Node;
import org.plyground.tree.Solution;
import org.plyground.tree.Step;
import org.plyground.tree.Step.Kind;
import org.plyground.tree.Trace;
import org.plyground.tree.Tree;

/** How one node appears: the text in it, the window under it, and the branch that leads to it. */
public record Look(String value, String window, Tone tone, Edge edge) {
  /** The state of a node. */
  public enum Tone {
    PLAIN,
    SEEN,
    PRESENT,
    SKIPPED,
    WRONG
  }

  /** The state of a branch. */
  public enum Edge {
    PLAIN,
    CHOSEN,
    FOLLOWED,
    CUT,
    SKIPPED
  }

  /** Only the leaves have values. */
  public static Function<Node, Look> unsolved(Tree tree) {
    return node -> new Look(leafValue(tree, node), "", Tone.PLAIN, Edge.PLAIN);
  }

  /** Minimax values, with every best choice marked. */
  public static Function<Node, Look> minimax(Solution solution) {
    return node -> new Look(
        solution.tree().text(solution.value(node), PRINT),
        "",
        Tone.PLAIN,
        solution.isBest(node) ? Edge.CHOSEN : Edge.PLAIN);
  }

  /** Alpha-beta when it is done, with no node picked out. */
  public static Function<Node, Look> alphaBeta(Solution solution) {
    return node -> at(solution, node, solution.trace().end(), Optional.empty());
  }

  /** Alpha-beta after a number of steps. */
  public static Function<Node, Look> after(Solution solution, int steps) {
    Optional<Step> last =
        steps == 0 ? Optional.empty() : Optional.of(solution.trace().steps().get(steps - 1));
    return node -> at(solution, node, steps, last);
  }

  private static Look at(Solution solution, Node node, int moment, Optional<Step> last) {
    Tree tree = solution.tree();
    Trace trace = solution.trace();
    if (trace.isSkipped(node, moment)) {
      Edge edge = trace.isCut(node, moment) ? Edge.CUT : Edge.SKIPPED;
      return new Look(leafValue(tree, node), "", Tone.SKIPPED, edge);
    }
    Optional<Step> own = trace.latest(node, moment);
    boolean returned = trace.hasReturned(node, moment);
    String value = returned
        ? trace.text(node, PRINT)
        : own.filter(step -> step.kind() != Kind.ENTER)
            .map(step -> "v = " + tree.text(step.value(), PRINT))
            .orElse(leafValue(tree, node));
    boolean present = last.filter(step -> step.node().equals(node)).isPresent();
    boolean justTaken = last.filter(
            step -> step.kind() == Kind.TAKE && step.child().equals(node))
        .isPresent();
    boolean chosen = node.parent()
        .flatMap(parent -> trace.latest(parent, moment))
        .filter(step -> step.best().equals(node))
        .isPresent();
    boolean followed = present || justTaken || own.isPresent() && !returned;
    return new Look(
        value,
        own.map(step -> window(tree, step.alpha(), step.beta())).orElse(""),
        present ? Tone.PRESENT : returned || followed ? Tone.SEEN : Tone.PLAIN,
        chosen ? Edge.CHOSEN : followed ? Edge.FOLLOWED : Edge.PLAIN);
  }

  private static String window(Tree tree, double alpha, double beta) {
    return "α=" + tree.text(alpha, PRINT) + "  β=" + tree.text(beta, PRINT);
  }

  private static String leafValue(Tree tree, Node node) {
    return node.isLeaf() ? tree.text(node.value(), PRINT) : "";
  }
}
