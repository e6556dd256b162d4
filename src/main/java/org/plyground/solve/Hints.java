package org.plyground.solve;

import java.util.Optional;
import java.util.function.LongBinaryOperator;
import org.plyground.game.Position;
import org.plyground.game.Rules;

/** What a game may tell the solver to make it faster. Only the rules are needed. */
public interface Hints {
  /** The rules and nothing more. */
  static Hints none(Rules rules) {
    return () -> rules;
  }

  Rules rules();

  /** False spares the search a second proof when the mover cannot win. */
  default boolean canDraw() {
    return true;
  }

  /** A scout for the use of one thread. */
  default Scout newScout() {
    return rules().newSymmetry()::reduce;
  }

  /**
   * Roughly how many positions can be reached. It sizes a table, which grows if this is too low.
   */
  default double estimate(Position root) {
    return 1000;
  }

  /**
   * A different number below 2 to the {@value Table#KEY_BITS} for each unfinished position that can
   * be reached from the root, if the game has one. It makes a table much smaller and faster.
   */
  default Optional<LongBinaryOperator> keys(Position root) {
    return Optional.empty();
  }
}
