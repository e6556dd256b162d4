package org.plyground.tree;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import org.plyground.game.Game;
import org.plyground.search.Scores;

/** A whole tree, from paper or from a game, whose root has at least one child. */
public final class Tree {
  public static final int MOST_NODES = 100_000;

  /** How far a leaf may be from the root. */
  public static final int MOST_LEVELS = 1_000;

  private final Optional<Game> game;
  private final List<Node> nodes = new ArrayList<>();
  private final List<Node> leaves = new ArrayList<>();
  private final List<List<Node>> levels = new ArrayList<>();

  public Tree(Node root) {
    this(root, Optional.empty());
  }

  Tree(Node root, Optional<Game> game) {
    this.game = game;
    index(root, 0);
    letter();
  }

  private void index(Node node, int depth) {
    node.id = nodes.size();
    node.depth = depth;
    nodes.add(node);
    if (depth == levels.size()) {
      levels.add(new ArrayList<>());
    }
    levels.get(depth).add(node);
    if (node.isLeaf()) {
      leaves.add(node);
      node.leafNumber = leaves.size();
    }
    for (Node child : node.children()) {
      child.parent = node;
      index(child, depth + 1);
    }
    node.size = nodes.size() - node.id;
  }

  /** Calls the unnamed nodes A, B, ... Z, AA, ... level by level, passing over names in use. */
  private void letter() {
    Set<String> taken = new HashSet<>();
    nodes.forEach(node -> taken.add(node.name().toUpperCase(Locale.ROOT)));
    taken.addAll(List.of("I", "MAX", "MIN")); // These would be misread in a sentence.
    int next = 0;
    for (List<Node> level : levels) {
      for (Node node : level) {
        while (!node.isLeaf() && node.label.isEmpty()) {
          String letters = letters(next++);
          node.label = taken.contains(letters) ? "" : letters;
        }
      }
    }
  }

  private static String letters(int number) {
    return (number < 26 ? "" : letters(number / 26 - 1)) + (char) ('A' + number % 26);
  }

  public Node root() {
    return nodes.get(0);
  }

  /** The game whose positions the nodes are, unless this is a paper tree. */
  public Optional<Game> game() {
    return game;
  }

  /** Every node and leaf, each before its children. */
  public List<Node> nodes() {
    return Collections.unmodifiableList(nodes);
  }

  /** A node and everything below it. */
  public List<Node> subtree(Node node) {
    return nodes().subList(node.id, node.id + node.size);
  }

  public List<Node> leaves() {
    return Collections.unmodifiableList(leaves);
  }

  public List<List<Node>> levels() {
    return Collections.unmodifiableList(levels);
  }

  /** What a sentence calls a node: "B", "leaf 3", or in a game the moves that lead to it. */
  public String title(Node node) {
    if (game.isPresent() && node.parent != null && node.depth > 1) {
      return title(node.parent) + " " + node.label;
    }
    return node.label.isEmpty() ? "leaf " + node.leafNumber : node.label;
  }

  /** A value as text. In a game, W3 is a win for MAX three plies from the root, and L3 a loss. */
  public String text(double value, Symbols symbols) {
    if (game.isPresent() && Double.isFinite(value) && Scores.decided(value)) {
      return (value > 0 ? "W" : "L") + Scores.plies(value);
    }
    return symbols.number(value);
  }

  /** A paper tree in brackets, as the reader takes it. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    write(root(), text);
    return text.toString();
  }

  private static void write(Node node, StringBuilder text) {
    boolean named = !node.name().isEmpty();
    if (named) {
      char quote = node.name().contains("'") ? '"' : '\'';
      text.append('(').append(quote).append(node.name()).append(quote).append(", ");
    }
    if (node.isLeaf()) {
      text.append(Symbols.ASCII.number(node.value()));
    } else {
      String separator = "[";
      for (Node child : node.children()) {
        write(child, text.append(separator));
        separator = ", ";
      }
      text.append(']');
    }
    text.append(named ? ")" : "");
  }
}
