package org.plyground.tree;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.plyground.game.BadInputException;
import org.plyground.tree.Marker.Mistake;

/** A student's work on a tree so far: what is written in the nodes, and which branches are cut. */
public final class Attempt {
  private final Solution solution;
  private final Map<Node, String> written = new HashMap<>();
  private final Set<Node> cuts = new HashSet<>();
  private final List<Node> order = new ArrayList<>();

  public Attempt(Solution solution) {
    this.solution = solution;
    list(solution.tree().root(), new PaperTree(solution.convention().rightToLeft()));
  }

  private void list(Node node, PaperTree tree) {
    for (int i = 0; i < node.children().size(); i++) {
      list(tree.child(node, i), tree);
    }
    order.add(node);
  }

  public String written(Node node) {
    return written.getOrDefault(node, "");
  }

  public void write(Node node, String text) {
    written.put(node, text.strip());
  }

  public boolean isCut(Node node) {
    return cuts.contains(node);
  }

  /** Marks the branch above a node as cut, or takes the mark away. */
  public void toggleCut(Node node) {
    if (!cuts.remove(node)) {
      cuts.add(node);
    }
  }

  /** Whether the student's marks cut a node off from the root. */
  public boolean isSkipped(Node node) {
    return isCut(node) || node.parent != null && isSkipped(node.parent);
  }

  /** The node some places on in the order of working, children first; it wraps around. */
  public Node step(Node node, int places) {
    return order.get(Math.floorMod(order.indexOf(node) + places, order.size()));
  }

  /** The next node after this one that needs a value from the student; at the end, the root. */
  public Node nextToFill(Node node) {
    return order.subList(order.indexOf(node) + 1, order.size()).stream()
        .filter(next -> !next.isLeaf() && !isSkipped(next))
        .findFirst()
        .orElse(solution.tree().root());
  }

  public Node firstToFill() {
    return nextToFill(order.get(0));
  }

  /** The first mistake, taking the work as alpha-beta or else as plain minimax. */
  public Optional<Mistake> check(boolean alphaBeta, Symbols symbols) {
    Map<Node, Answer> answers = new HashMap<>();
    for (Node node : order) {
      try {
        if (!written(node).isEmpty()) {
          answers.put(node, Answer.parse(written(node), solution.tree()));
        }
      } catch (BadInputException e) {
        String where = solution.tree().title(node);
        return Optional.of(new Mistake(node, "At " + where + ": " + e.getMessage() + "."));
      }
    }
    Marker marker = new Marker(solution, symbols, answers, cuts);
    return alphaBeta ? marker.alphaBeta() : marker.minimax();
  }
}
