package org.plyground.tree;

import org.plyground.search.GameTree;

/** Shows a {@link Tree}'s nodes to a search, from the left or from the right. */
record PaperTree(boolean rightToLeft) implements GameTree<Node> {
  @Override
  public int expand(Node node) {
    return node.children().size();
  }

  @Override
  public Node child(Node node, int index) {
    return node.children().get(rightToLeft ? node.children().size() - 1 - index : index);
  }

  @Override
  public double utility(Node leaf) {
    return leaf.value();
  }
}
