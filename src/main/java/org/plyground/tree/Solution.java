package org.plyground.tree;

import java.util.List;
import org.plyground.game.BadInputException;
import org.plyground.search.Minimax;
import org.plyground.tree.Convention.Role;

/** A tree that is worked out: its minimax values, and what alpha-beta does on it. */
public final class Solution {
  private final Tree tree;
  private final Convention convention;
  private final double[] values;
  private final Trace trace;

  public Solution(Tree tree, Convention convention) {
    this.tree = tree;
    this.convention = convention;
    tree.nodes().forEach(this::checkName);
    values = new double[tree.nodes().size()];
    new Minimax<>(new PaperTree(false), (Node node, double value) -> values[node.id] = value)
        .value(tree.root(), convention.root() == Role.MAX);
    trace = new Trace(tree, convention);
  }

  /** People often name their nodes MAX and MIN, and would get a wrong answer if we differed. */
  private void checkName(Node node) {
    Role role = convention.role(node.depth);
    if (!node.isLeaf() && node.name().equalsIgnoreCase(role.other().name())) {
      throw new BadInputException("expected a " + role + " node at depth " + node.depth
          + ", found one named " + node.name() + ": the players take turns, and the root is set to "
          + convention.root());
    }
  }

  public Tree tree() {
    return tree;
  }

  public Convention convention() {
    return convention;
  }

  public Trace trace() {
    return trace;
  }

  /** A node's minimax value. */
  public double value(Node node) {
    return values[node.id];
  }

  /**
   * The root's best children. They come from minimax, since under alpha-beta a worse child can
   * return a bound that equals the root's value.
   */
  public List<Node> best() {
    return tree.root().children().stream().filter(this::isBest).toList();
  }

  /** Whether a node is one of its parent's best choices. */
  public boolean isBest(Node node) {
    return node.parent != null && value(node) == value(node.parent);
  }
}
