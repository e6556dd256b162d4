package org.plyground.tree;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.plyground.search.AlphaBeta;
import org.plyground.search.SearchListener;
import org.plyground.tree.Convention.Role;
import org.plyground.tree.Step.Kind;

/**
 * Every step of alpha-beta on a tree. A moment is a number of steps taken, from 0 to {@link #end},
 * and the trace can tell how any node stood at any moment.
 */
public final class Trace {
  private static final int NEVER = Integer.MAX_VALUE;

  /** What happened to one node, and at which moments. */
  private static final class History {
    final List<Integer> moments = new ArrayList<>(0);
    int returned = NEVER;
    int skipped = NEVER;
    double value;

    // The range of minimax values that the leaves read so far allow.
    double least = Double.NEGATIVE_INFINITY;
    double most = Double.POSITIVE_INFINITY;
  }

  private final Tree tree;
  private final Convention convention;
  private final PaperTree order;
  private final List<Step> steps = new ArrayList<>();
  private final List<History> histories = new ArrayList<>();

  Trace(Tree tree, Convention convention) {
    this.tree = tree;
    this.convention = convention;
    order = new PaperTree(convention.rightToLeft());
    tree.nodes().forEach(node -> histories.add(new History()));
    new AlphaBeta<>(order, convention.cut(), new Recorder())
        .value(tree.root(), convention.root() == Role.MAX);
  }

  public List<Step> steps() {
    return Collections.unmodifiableList(steps);
  }

  public int end() {
    return steps.size();
  }

  /** The last step that was taken at a node; empty before it is entered, and for a leaf. */
  public Optional<Step> latest(Node node, int moment) {
    List<Integer> moments = of(node).moments;
    int found = Collections.binarySearch(moments, moment);
    int index = found >= 0 ? found : -found - 2;
    return index < 0 ? Optional.empty() : Optional.of(steps.get(moments.get(index) - 1));
  }

  /** Whether a leaf has been read, or a node has returned. */
  public boolean hasReturned(Node node, int moment) {
    return of(node).returned <= moment;
  }

  /** Whether a cut-off has passed over this node or one above it. */
  public boolean isSkipped(Node node, int moment) {
    return of(node).skipped <= moment;
  }

  /** Whether the branch to this node is the very one that a cut-off severed. */
  public boolean isCut(Node node, int moment) {
    return isSkipped(node, moment) && node.parent != null && !isSkipped(node.parent, moment);
  }

  /** What a node that was not skipped returned. */
  public double value(Node node) {
    return of(node).value;
  }

  /** How far the leaves that were read pin down the value of a node that was not skipped. */
  public Bound bound(Node node) {
    History history = of(node);
    if (history.least == history.most) {
      return Bound.EXACT;
    }
    return history.value == history.most ? Bound.AT_MOST : Bound.AT_LEAST;
  }

  /** What a node returned, with its bound: "3", or "&lt;= 2". */
  public String text(Node node, Symbols symbols) {
    return bound(node).prefix(symbols) + tree.text(value(node), symbols);
  }

  /** The children that a node's cut-off skips, from left to right; none if it has no cut-off. */
  public List<Node> cutBelow(Node node) {
    return node.children().stream().filter(child -> isCut(child, end())).toList();
  }

  /** The child that the search visits just after a step, unless the node is done. */
  Optional<Node> nextChild(Step step) {
    List<Node> children = step.node().children();
    int last = Collections.binarySearch(children, step.child(), Comparator.comparingInt(Node::id));
    int tried = last < 0 ? 0 : convention.rightToLeft() ? children.size() - last : last + 1;
    return tried == children.size()
        ? Optional.empty()
        : Optional.of(order.child(step.node(), tried)).filter(next -> !isSkipped(next, end()));
  }

  /** The numbers of the leaves that were skipped, or else of those that were read. */
  public List<Integer> leafNumbers(boolean skipped) {
    return tree.leaves().stream()
        .filter(leaf -> isSkipped(leaf, end()) == skipped)
        .map(Node::leafNumber)
        .toList();
  }

  /** How many nodes and leaves the search visited. */
  public int visited() {
    return (int) histories.stream().filter(history -> history.skipped == NEVER).count();
  }

  public List<Step> cuts() {
    return steps.stream().filter(step -> step.kind() == Kind.CUT).toList();
  }

  private History of(Node node) {
    return histories.get(node.id);
  }

  private final class Recorder implements SearchListener<Node> {
    @Override
    public void enter(Node node, double alpha, double beta) {
      History history = of(node);
      if (node.isLeaf()) {
        history.returned = end() + 1;
        history.value = node.value();
        history.least = node.value();
        history.most = node.value();
      } else {
        add(new Step(Kind.ENTER, node, node, node, 0, alpha, beta, false));
      }
    }

    @Override
    public void update(Node node, int child, int best, double value, double alpha, double beta) {
      Step before = last(node);
      boolean narrowed = alpha != before.alpha() || beta != before.beta();
      Node returned = order.child(node, child);
      add(new Step(
          Kind.TAKE, node, returned, order.child(node, best), value, alpha, beta, narrowed));
    }

    @Override
    public void cut(Node node, int firstSkipped) {
      add(last(node).then(Kind.CUT));
      for (int i = firstSkipped; i < node.children().size(); i++) {
        tree.subtree(order.child(node, i)).forEach(below -> of(below).skipped = end());
      }
    }

    @Override
    public void leave(Node node, int best, double value) {
      add(last(node).then(Kind.LEAVE));
      History history = of(node);
      history.returned = end();
      history.value = value;
      history.least = of(node.children().get(0)).least;
      history.most = of(node.children().get(0)).most;
      boolean max = convention.role(node.depth) == Role.MAX;
      for (Node child : node.children()) {
        history.least = choose(max, history.least, of(child).least);
        history.most = choose(max, history.most, of(child).most);
      }
    }

    private static double choose(boolean max, double one, double other) {
      return max ? Math.max(one, other) : Math.min(one, other);
    }

    private Step last(Node node) {
      return latest(node, end()).orElseThrow();
    }

    private void add(Step step) {
      steps.add(step);
      of(step.node()).moments.add(end());
    }
  }
}
