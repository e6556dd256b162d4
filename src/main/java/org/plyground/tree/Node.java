package org.plyground.tree;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyground.game.Layout.Span;
import org.plyground.game.Position;

/** A node or leaf. It belongs to one {@link Tree}, which gives it its place and its label. */
public final class Node {
  /** In the tree of a real game: a node's position and the move that led to it. */
  public record Board(Position position, Optional<Span> move) {}

  private final String name;
  private final double value;
  private final List<Node> children;
  private final Optional<Board> board;
  private final int height;

  int id;
  int size;
  int depth;
  int leafNumber;
  String label;

  @Nullable
  Node parent;

  Node(String name, double value, List<Node> children, Optional<Board> board) {
    this.name = name;
    this.value = value == 0 ? 0 : value; // No negative zero.
    this.children = List.copyOf(children);
    this.board = board;
    label = name;
    int tallest = -1;
    for (Node child : children) {
      tallest = Math.max(tallest, child.height);
    }
    height = tallest + 1;
  }

  /** A leaf; its name may be empty. */
  public static Node leaf(String name, double value) {
    return new Node(name, value, List.of(), Optional.empty());
  }

  /** A node with one child or more; its name may be empty. */
  public static Node of(String name, List<Node> children) {
    return new Node(name, 0, children, Optional.empty());
  }

  public Node named(String newName) {
    return new Node(newName, value, children, board);
  }

  /** The name as it was given, which may be empty. In a game it is the move that led here. */
  public String name() {
    return name;
  }

  /** The name, or else a letter. Only a leaf's label can be empty. */
  public String label() {
    return label;
  }

  /** What a leaf is worth to MAX. */
  public double value() {
    return value;
  }

  public List<Node> children() {
    return children;
  }

  public boolean isLeaf() {
    return children.isEmpty();
  }

  public Optional<Node> parent() {
    return Optional.ofNullable(parent);
  }

  public Optional<Board> board() {
    return board;
  }

  /** The node's index in {@link Tree#nodes}. */
  public int id() {
    return id;
  }

  public int depth() {
    return depth;
  }

  /** How far the furthest leaf is below this node. */
  public int height() {
    return height;
  }

  /** A leaf's number, counted from 1 and from the left. */
  public int leafNumber() {
    return leafNumber;
  }
}
