package org.plyground.tree;

import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import org.plyground.search.Cut;
import org.plyground.tree.Convention.Role;

/** Uneven trees with few different values, so that ties and infinities are common. */
public final class RandomTrees {
  private static final double[] VALUES = {
    Double.NEGATIVE_INFINITY, -2, -1, -0.1, 0, 0, 1, 1, 2, 2.5, 3, 1e21, Double.POSITIVE_INFINITY
  };
  private static final String[] NAMES = {"", "", "", "", "B", "left side", "it's", "7", "α # ["};

  private RandomTrees() {}

  public static Tree tree(RandomGenerator random) {
    return new Tree(node(random, 0));
  }

  static Convention convention(RandomGenerator random) {
    return new Convention(
        Role.values()[random.nextInt(2)], Cut.values()[random.nextInt(2)], random.nextBoolean());
  }

  private static Node node(RandomGenerator random, int depth) {
    String name = NAMES[random.nextInt(NAMES.length)];
    if (depth == 5 || depth > 0 && random.nextInt(5) == 0) {
      return Node.leaf(name, VALUES[random.nextInt(VALUES.length)]);
    }
    List<Node> children = new ArrayList<>();
    for (int i = random.nextInt(3); i >= 0; i--) {
      children.add(node(random, depth + 1));
    }
    return Node.of(name, children);
  }
}
