package org.plyground.learn;

import org.plyground.game.Children;
import org.plyground.game.Game;
import org.plyground.game.Position;

/**
 * Learns as {@link Rote} does, but always plays the first move that is not listed, in an order
 * drawn from its seed. It so needs one good strategy instead of all of them.
 *
 * <p>The order is part of the format of its memory: a stored memory is perfect only with the order
 * that it was trained in. That is why the hash is its own, and must never change.
 */
final class Steady extends Rote {
  Steady(Game game, long seed) {
    super(Kind.STEADY, game, seed);
  }

  @Override
  long preferred(Position position, Children reduced, long allowed) {
    long first = 0;
    long least = 0;
    for (long rest = super.preferred(position, reduced, allowed); rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      // The rank belongs to the board created, so mirror images get mirror moves.
      long rank = mix(mix(mix(memory.seed) + reduced.a[i]) + reduced.b[i]);
      if (first == 0 || rank < least) {
        first = 1L << i;
        least = rank;
      }
    }
    return first;
  }

  /** One step of SplitMix64. */
  private static long mix(long word) {
    long z = word + 0x9E3779B97F4A7C15L;
    z = (z ^ z >>> 30) * 0xBF58476D1CE4E5B9L;
    z = (z ^ z >>> 27) * 0x94D049BB133111EBL;
    return z ^ z >>> 31;
  }
}
