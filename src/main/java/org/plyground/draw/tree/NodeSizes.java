package org.plyground.draw.tree;

import static org.plyground.tree.Symbols.PRINT;

import org.plyground.draw.Typeface;
import org.plyground.tree.Node;
import org.plyground.tree.Tree;

/**
 * The sizes of a tree's nodes, which hold any of its values. From the top, a node is its board if
 * it has one, the box with its value, and a caption: its window, or a leaf's name or number.
 *
 * @param boardRoom the room for a board, which is none in a paper tree
 * @param valueWidth the width of the widest value
 */
record NodeSizes(double boardRoom, double valueWidth) {
  static final double VALUE_SIZE = 13;
  static final double NAME_SIZE = 11;
  static final double CAPTION_SIZE = 10;
  static final double BOARD = 54;
  static final double BOX_HEIGHT = 24;

  private static final double CAPTION_HEIGHT = 15;
  private static final double GAP = 5;

  static NodeSizes of(Tree tree) {
    double widest = tree.leaves().stream()
        .mapToDouble(Node::value)
        .distinct()
        .map(value -> Typeface.width(tree.text(value, PRINT), VALUE_SIZE))
        .max()
        .orElse(0);
    return new NodeSizes(tree.game().isPresent() ? BOARD + 4 : 0, widest);
  }

  static String caption(Node leaf) {
    return leaf.label().isEmpty() ? "" + leaf.leafNumber() : leaf.label();
  }

  double height() {
    return boardRoom + BOX_HEIGHT + CAPTION_HEIGHT;
  }

  double boxWidth(Node node) {
    return node.isLeaf() ? Math.max(22, valueWidth + 7) : valueWidth + 34;
  }

  /** The width that a node needs among its neighbours. */
  double room(Node node) {
    if (node.isLeaf()) {
      double caption = Typeface.width(caption(node), CAPTION_SIZE);
      return GAP + Math.max(boardRoom, Math.max(boxWidth(node), caption));
    }
    double window = 2 * Math.max(14, valueWidth * CAPTION_SIZE / VALUE_SIZE) + 33;
    // The name stands to the left. Under boards there is some room for it on both sides already.
    double name = (boardRoom > 0 ? 1.2 : 2) * Typeface.width(node.label(), NAME_SIZE);
    return GAP + Math.max(boardRoom, Math.max(window, boxWidth(node) + name));
  }
}
