package org.plyground.learn;

import java.util.random.RandomGenerator;
import org.plyground.game.Children;

/** Sets of moves, held as a bit for each index into a position's {@link Children}. */
public final class Choices {
  private Choices() {}

  /** Every move of a position that has at least one. */
  public static long all(Children children) {
    return -1L >>> Long.SIZE - children.count;
  }

  public static boolean has(long choices, int index) {
    return (choices >>> index & 1) != 0;
  }

  /** The index of one of the choices, each equally likely. */
  public static int any(long choices, RandomGenerator random) {
    long rest = choices;
    for (int skip = random.nextInt(Long.bitCount(choices)); skip > 0; skip--) {
      rest &= rest - 1;
    }
    return Long.numberOfTrailingZeros(rest);
  }
}
