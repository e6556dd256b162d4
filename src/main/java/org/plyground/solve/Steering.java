package org.plyground.solve;

import java.util.Arrays;
import java.util.function.IntFunction;
import org.plyground.game.Children;

/**
 * Chooses the move to try first where its proof will be large. It orders moves and never cuts them.
 *
 * <p>A short alpha-beta search over the scout's guesses finds the move that leads most quickly into
 * positions that are proved already. Proofs so come to share their parts, which makes them several
 * times smaller. A search that does not look in the table gains nothing.
 */
final class Steering {
  /** The least proof, in nodes, that pays for a look. */
  static final int WORTHWHILE = 200;

  private static final int PROVED = 2000;

  /** What a ply takes from the depth. A move also loses half of what it trails the best by. */
  private static final int PLY = 50;

  /** The depth that is added each time the proof doubles. */
  private static final int PER_DOUBLING = 35;

  /** A side is worse off by the logarithm of the share of its moves that are not yet refuted. */
  private static final int[] LOG = new int[Children.MOST + 1];

  static {
    Arrays.setAll(LOG, moves -> (int) (40 * Math.log(Math.max(1, moves))));
  }

  private final IntFunction<Node> line;
  private final Search search;
  private final Runnable onNode;
  private double allowance;

  /** @param line the thread's node for each ply */
  Steering(IntFunction<Node> line, Search search, Runnable onNode) {
    this.line = line;
    this.search = search;
    this.onNode = onNode;
  }

  /** The place of the best move in a ranked node whose proof should take about so many nodes. */
  int choose(int ply, int goal, double size) {
    Node node = line.apply(ply);
    int depth = 2 * PLY + (int) (PER_DOUBLING * Math.log(size / WORTHWHILE) / Math.log(2));
    allowance = size;
    int chosen = 0;
    int best = -Integer.MAX_VALUE;
    for (int place = 0; place < node.count; place++) {
      int value = valueOfMove(ply, place, goal, depth, Math.max(best, -PROVED), PROVED);
      if (value > best && allowance > 0) {
        best = value;
        chosen = place;
      }
    }
    return chosen;
  }

  private int valueOfMove(int ply, int place, int goal, int depth, int alpha, int beta) {
    Node node = line.apply(ply);
    int left = depth - PLY - (node.guess(place) - node.guess(0)) / 2;
    return left <= 0 || --allowance <= 0
        ? -node.guess(place)
        : -value(
            node.a(place), node.b(place), ply + 1, search.replyGoal(goal), left, -beta, -alpha);
  }

  private int value(long a, long b, int ply, int goal, int depth, int alpha, int beta) {
    onNode.run();
    Node node = line.apply(ply);
    if (node.open(a, b, goal)) {
      return PROVED;
    }
    node.rank();
    int refuted = LOG[node.children.count] - LOG[node.count];
    int best = -PROVED;
    for (int place = 0; place < node.count && best < beta + refuted; place++) {
      int floor = Math.max(alpha + refuted, best);
      best = Math.max(best, valueOfMove(ply, place, goal, depth, floor, beta + refuted));
    }
    return best - refuted;
  }
}
