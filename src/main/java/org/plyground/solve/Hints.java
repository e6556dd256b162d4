package org.plyground.solve;

import org.plyground.game.Rules;

/** What a game may tell the solver to make it faster. */
public interface Hints {
  Rules rules();

  /** The rules and nothing more. */
  static Hints none(Rules rules) {
    return () -> rules;
  }
}
