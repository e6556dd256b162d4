package org.plyground.game;

/**
 * Picks one real position to stand for all that are the same up to a symmetry of the board. It is
 * exact, and may keep scratch space, so each thread needs its own.
 */
@FunctionalInterface
public interface Symmetry {
  /**
   * Replaces the words of each child by those of its representative. The moves stay as they are.
   */
  void reduce(Children children);

  /** The representative of one position. */
  default Position canonical(Position position) {
    Children one = new Children(1);
    one.add(0, position.a(), position.b());
    reduce(one);
    return new Position(one.a[0], one.b[0], position.toMove());
  }
}
