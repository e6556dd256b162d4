package org.plyground.game;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The rules of a game with alternating turns, no chance and no repeated position. A move is an int
 * that has a meaning only beside its position. Implementations are immutable.
 */
public interface Rules {
  Position start();

  /**
   * The only move generator. Replaces the content of {@code out} with every legal move, in a fixed
   * order; there is none exactly when the game is over.
   */
  void expand(long a, long b, Children out);

  /**
   * Whether there is no move. Solvers ask this of every child, so a game may give a quicker way.
   */
  default boolean over(long a, long b) {
    Children children = new Children();
    expand(a, b, children);
    return children.count == 0;
  }

  /** Why the game is over, in a position that has no move. */
  Ending ending(long a, long b);

  /** A symmetry for the use of one thread. */
  Symmetry newSymmetry();

  default Children children(Position position) {
    Children children = new Children();
    expand(position.a(), position.b(), children);
    return children;
  }

  /** The legal moves. */
  default int[] moves(Position position) {
    Children children = children(position);
    return Arrays.copyOf(children.move, children.count);
  }

  /** The position after each of {@link #moves}. */
  default List<Position> successors(Position position) {
    Children children = children(position);
    return IntStream.range(0, children.count)
        .mapToObj(i -> children.position(i, position.toMove()))
        .toList();
  }

  /** The position after a legal move. */
  default Position after(Position position, int move) {
    Children children = children(position);
    for (int i = 0; i < children.count; i++) {
      if (children.move[i] == move) {
        return children.position(i, position.toMove());
      }
    }
    throw new IllegalArgumentException("move " + move + " is not legal in " + position);
  }

  /** Who won and why; empty while the game goes on. */
  default Optional<Outcome> outcome(Position position) {
    return children(position).count > 0
        ? Optional.empty()
        : Optional.of(ending(position.a(), position.b()).outcome(position.toMove()));
  }
}
