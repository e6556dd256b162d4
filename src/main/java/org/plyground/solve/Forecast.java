package org.plyground.solve;

import java.util.Arrays;
import org.plyground.game.Children;
import org.plyground.game.Result;
import org.plyground.game.Rules;

/** What one thread can tell about a position's moves without searching them. */
final class Forecast {
  private final Rules rules;
  private final Scout scout;

  Forecast(Rules rules, Scout scout) {
    this.rules = rules;
    this.scout = scout;
  }

  /**
   * Lists the moves that need a search. If one reaches the goal without, it lists only that one and
   * returns true.
   *
   * @param goal 1 where a draw is good enough for the mover, 0 where it must win
   */
  boolean open(long a, long b, int goal, Children children) {
    rules.expand(a, b, children);
    int count = children.count;
    children.count = 0;
    for (int i = 0; i < count; i++) {
      long childA = children.a[i];
      long childB = children.b[i];
      Result reply = rules.over(childA, childB)
          ? rules.ending(childA, childB).result()
          : scout.foresee(childA, childB);
      if (reply == null) {
        children.add(children.move[i], childA, childB);
      } else if (reply.ordinal() <= goal) {
        children.count = 0;
        children.add(children.move[i], childA, childB);
        return true;
      }
    }
    return false;
  }

  /** The moves that may win, the most promising first. */
  int[] promising(long a, long b) {
    Children children = new Children();
    int[] order = new int[open(a, b, 0, children) ? 1 : children.count];
    Arrays.setAll(
        order,
        i -> i
            + Children.MOST * (order.length == 1 ? 0 : scout.guess(children.a[i], children.b[i])));
    Arrays.sort(order);
    Arrays.setAll(order, k -> children.move[Math.floorMod(order[k], Children.MOST)]);
    return order;
  }
}
