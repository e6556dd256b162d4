package org.plyground.tree;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.plyground.game.BadInputException;

/** Makes up uniform trees, none twice, on each of which alpha-beta has at least one cut-off. */
public final class Problems {
  private static final int LOWEST_LEAF = -9;
  private static final int HIGHEST_LEAF = 20;

  private final int depth;
  private final int branching;
  private final Convention convention;
  private final RandomGenerator random;
  private final Set<String> made = new HashSet<>();

  public Problems(int depth, int branching, Convention convention, RandomGenerator random) {
    if (depth < 2 || branching < 2) {
      throw new BadInputException("expected a depth and a branching of 2 or more, since a smaller"
          + " tree has no cut-off, found depth " + depth + " and branching " + branching);
    }
    if ((Math.pow(branching, depth + 1.0) - 1) / (branching - 1) > Tree.MOST_NODES) {
      throw new BadInputException("expected a tree of at most 100,000 nodes, found depth " + depth
          + " and branching " + branching);
    }
    this.depth = depth;
    this.branching = branching;
    this.convention = convention;
    this.random = random;
  }

  public Solution next() {
    while (true) {
      Solution solution = new Solution(new Tree(grow(depth)), convention);
      if (!solution.trace().cuts().isEmpty() && made.add(solution.tree().toString())) {
        return solution;
      }
    }
  }

  private Node grow(int levels) {
    if (levels == 0) {
      return Node.leaf("", random.nextInt(LOWEST_LEAF, HIGHEST_LEAF + 1));
    }
    List<Node> children = new ArrayList<>();
    for (int i = 0; i < branching; i++) {
      children.add(grow(levels - 1));
    }
    return Node.of("", children);
  }
}
