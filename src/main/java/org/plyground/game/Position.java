package org.plyground.game;

/**
 * A board and the side to move. Only its game knows what the two words mean, but they always
 * describe the board as the side to move sees it, so the rules never ask whose turn it is.
 */
public record Position(long a, long b, Side toMove) {
  // Written out because a record's own methods are bootstrapped, which slows every short command.
  @Override
  public boolean equals(Object other) {
    return other instanceof Position that && a == that.a && b == that.b && toMove == that.toMove;
  }

  @Override
  public int hashCode() {
    return (int) (hash(a, b) >>> 32) + toMove.ordinal();
  }

  /** A hash of two words whose high bits are well mixed. */
  public static long hash(long a, long b) {
    long h = a * 0x9E3779B97F4A7C15L ^ Long.rotateLeft(b * 0xC2B2AE3D27D4EB4FL, 31);
    return (h ^ h >>> 29) * 0xBF58476D1CE4E5B9L;
  }
}
