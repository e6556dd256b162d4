package org.plyground.draw.tree;

import static org.plyground.tree.Symbols.PRINT;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.plyground.draw.Typeface;
import org.plyground.tree.Node;
import org.plyground.tree.Placement;
import org.plyground.tree.Tree;

/**
 * Where the parts of a tree's drawing lie. From the top, a node is its board if it has one, the box
 * with its value, and a caption: its window, or a leaf's name or number.
 */
public final class TreeLayout {
  static final double VALUE_SIZE = 13;
  static final double NAME_SIZE = 11;
  static final double CAPTION_SIZE = 10;
  static final double BOARD = 54;

  private static final double BOX_HEIGHT = 24;
  private static final double CAPTION_HEIGHT = 15;
  private static final double ROLE_COLUMN = 34;
  private static final double BORDER = 4;
  private static final double MOST_SPREAD = 1.8;
  private static final double REACH = 12;

  private final Tree tree;
  private final double boardRoom;
  private final double leafWidth;
  private final double nodeWidth;
  private final double windowWidth;
  private final Placement<Node> placement;
  private final double spread;
  private final double[] tops;

  TreeLayout(Tree tree) {
    this(tree, 0);
  }

  /** A narrow tree spreads out towards the width that is on offer, to leave room for writing. */
  public TreeLayout(Tree tree, double offered) {
    this.tree = tree;
    boardRoom = tree.game().isPresent() ? BOARD + 4 : 0;
    List<String> values = tree.leaves().stream()
        .map(leaf -> tree.text(leaf.value(), PRINT))
        .distinct()
        .toList();
    double widest = values.stream()
        .mapToDouble(text -> Typeface.width(text, VALUE_SIZE))
        .max()
        .orElse(0);
    leafWidth = Math.max(22, widest + 7);
    nodeWidth = widest + 34;
    windowWidth = 2 * Math.max(14, widest * CAPTION_SIZE / VALUE_SIZE) + 33;
    placement = new Placement<>(tree.root(), Node::children, this::room);
    spread =
        Math.max(1, Math.min(MOST_SPREAD, (offered - ROLE_COLUMN - BORDER) / placement.width()));
    tops = new double[tree.levels().size()];
    tops[0] = BORDER;
    for (int depth = 1; depth < tops.length; depth++) {
      double reach = tree.levels().get(depth).stream()
          .mapToDouble(node -> Math.abs(x(node) - x(node.parent().orElse(node))))
          .max()
          .orElse(0);
      tops[depth] = tops[depth - 1] + nodeHeight() + rowGap(reach);
    }
  }

  /** Branches that reach far to the side get more height, so that they stay apart. */
  static double rowGap(double reach) {
    return Math.min(170, 26 + reach / 9);
  }

  private double room(Node node) {
    double own = node.isLeaf()
        ? Math.max(leafWidth, Typeface.width(caption(node), CAPTION_SIZE))
        : Math.max(windowWidth, nodeWidth + 2 * Typeface.width(node.label(), NAME_SIZE));
    return Math.max(own, boardRoom) + 5;
  }

  static String caption(Node leaf) {
    return leaf.label().isEmpty() ? "" + leaf.leafNumber() : leaf.label();
  }

  private double nodeHeight() {
    return boardRoom + BOX_HEIGHT + CAPTION_HEIGHT;
  }

  private double x(Node node) {
    return ROLE_COLUMN + spread * placement.x(node);
  }

  public double width() {
    return ROLE_COLUMN + spread * placement.width() + BORDER;
  }

  public double height() {
    return tops[tops.length - 1] + nodeHeight() + BORDER;
  }

  /** The whole of a node. */
  public Rectangle2D bounds(Node node) {
    double width = Math.max(boardRoom, node.isLeaf() ? leafWidth : nodeWidth);
    return new Rectangle2D.Double(x(node) - width / 2, tops[node.depth()], width, nodeHeight());
  }

  Rectangle2D board(Node node) {
    return new Rectangle2D.Double(x(node) - BOARD / 2, tops[node.depth()], BOARD, BOARD);
  }

  Rectangle2D box(Node node) {
    double width = node.isLeaf() ? leafWidth : nodeWidth;
    return new Rectangle2D.Double(
        x(node) - width / 2, tops[node.depth()] + boardRoom, width, BOX_HEIGHT);
  }

  /** The branch from a node's parent down to it. */
  public Line2D branch(Node node) {
    Node parent = node.parent().orElseThrow();
    return new Line2D.Double(
        x(parent), tops[parent.depth()] + nodeHeight(), x(node), tops[node.depth()]);
  }

  public Optional<Node> nodeAt(Point2D point) {
    return tree.nodes().stream().filter(node -> bounds(node).contains(point)).findFirst();
  }

  /** The node at the lower end of the branch that is near a point. */
  public Optional<Node> branchAt(Point2D point) {
    return tree.nodes().stream()
        .skip(1)
        .min(Comparator.comparingDouble(node -> branch(node).ptSegDist(point)))
        .filter(node -> branch(node).ptSegDist(point) < REACH);
  }
}
