package org.plyground.draw.tree;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.plyground.tree.Node;
import org.plyground.tree.Placement;
import org.plyground.tree.Tree;

/** Where the nodes of a tree's drawing lie: all of them, or those along one line of play. */
public final class TreeLayout {
  private static final double ROLE_COLUMN = 34;
  private static final double BORDER = 4;
  private static final double MOST_SPREAD = 1.8;
  private static final double FOLDED_GAP = 48;
  private static final double REACH = 12;

  private final NodeSizes sizes;
  private final List<List<Node>> rows;
  private final ToDoubleFunction<Node> centres;
  private final double span;
  private final double[] tops;

  private TreeLayout(
      NodeSizes sizes,
      List<List<Node>> rows,
      ToDoubleFunction<Node> centres,
      double span,
      double[] tops) {
    this.sizes = sizes;
    this.rows = rows;
    this.centres = centres;
    this.span = span;
    this.tops = tops;
  }

  /** Every node. A narrow tree spreads towards the width on offer, to leave room for writing. */
  public static TreeLayout whole(Tree tree, double offered) {
    NodeSizes sizes = NodeSizes.of(tree);
    Placement<Node> placement = new Placement<>(tree.root(), Node::children, sizes::room);
    double spread =
        Math.max(1, Math.min(MOST_SPREAD, (offered - ROLE_COLUMN - BORDER) / placement.width()));
    ToDoubleFunction<Node> centres = node -> spread * placement.x(node);
    double[] tops = new double[tree.levels().size()];
    for (int depth = 1; depth < tops.length; depth++) {
      double reach = tree.levels().get(depth).stream()
          .mapToDouble(node -> Math.abs(
              centres.applyAsDouble(node) - centres.applyAsDouble(node.parent().orElseThrow())))
          .max()
          .orElse(0);
      tops[depth] = tops[depth - 1] + sizes.height() + rowGap(reach);
    }
    return new TreeLayout(sizes, tree.levels(), centres, spread * placement.width(), tops);
  }

  /** Branches that reach far to the side get more height, so that they stay apart. */
  static double rowGap(double reach) {
    return Math.min(170, 26 + reach / 9);
  }

  /** The root alone, in a frame that is large enough for any {@link #openedTo line of play}. */
  public static TreeLayout folded(Tree tree) {
    NodeSizes sizes = NodeSizes.of(tree);
    double span = tree.nodes().stream()
        .mapToDouble(node -> node.children().stream().mapToDouble(sizes::room).sum())
        .reduce(sizes.room(tree.root()), Math::max);
    double[] tops = new double[tree.levels().size()];
    for (int depth = 1; depth < tops.length; depth++) {
      tops[depth] = depth * (sizes.height() + FOLDED_GAP);
    }
    return new TreeLayout(sizes, List.of(List.of(tree.root())), node -> span / 2, span, tops);
  }

  /** In the same frame, a row for the children of a node and of each node above it. */
  public TreeLayout openedTo(Node node) {
    List<List<Node>> line = new ArrayList<>();
    for (Optional<Node> at = Optional.of(node); at.isPresent(); at = at.get().parent()) {
      line.add(at.get().children());
    }
    line.add(rows.get(0));
    line.removeIf(List::isEmpty);
    Collections.reverse(line);
    Map<Node, Double> xs = new HashMap<>();
    for (List<Node> row : line) {
      double left = (span - row.stream().mapToDouble(sizes::room).sum()) / 2;
      for (Node each : row) {
        xs.put(each, left + sizes.room(each) / 2);
        left += sizes.room(each);
      }
    }
    return new TreeLayout(sizes, line, each -> Objects.requireNonNull(xs.get(each)), span, tops);
  }

  /** The nodes on view, level by level. */
  List<List<Node>> rows() {
    return rows;
  }

  public double width() {
    return ROLE_COLUMN + span + BORDER;
  }

  public double height() {
    return tops[tops.length - 1] + sizes.height() + 2 * BORDER;
  }

  /** The whole of a node. */
  public Rectangle2D bounds(Node node) {
    return part(node, 0, Math.max(sizes.boardRoom(), sizes.boxWidth(node)), sizes.height());
  }

  Rectangle2D board(Node node) {
    return part(node, 0, NodeSizes.BOARD, NodeSizes.BOARD);
  }

  Rectangle2D box(Node node) {
    return part(node, sizes.boardRoom(), sizes.boxWidth(node), NodeSizes.BOX_HEIGHT);
  }

  private Rectangle2D part(Node node, double down, double width, double height) {
    double x = ROLE_COLUMN + centres.applyAsDouble(node);
    return new Rectangle2D.Double(x - width / 2, BORDER + tops[node.depth()] + down, width, height);
  }

  /** The branch from a node's parent down to it. */
  public Line2D branch(Node node) {
    Rectangle2D from = bounds(node.parent().orElseThrow());
    Rectangle2D to = bounds(node);
    return new Line2D.Double(from.getCenterX(), from.getMaxY(), to.getCenterX(), to.getY());
  }

  public Optional<Node> nodeAt(Point2D point) {
    return rows.stream()
        .flatMap(List::stream)
        .filter(node -> bounds(node).contains(point))
        .findFirst();
  }

  /** The node at the lower end of the branch that is near a point. */
  public Optional<Node> branchAt(Point2D point) {
    return rows.stream()
        .skip(1)
        .flatMap(List::stream)
        .min(Comparator.comparingDouble(node -> branch(node).ptSegDist(point)))
        .filter(node -> branch(node).ptSegDist(point) < REACH);
  }
}
