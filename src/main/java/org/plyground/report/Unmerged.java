package org.plyground.report;

import org.plyground.game.Children;
import org.plyground.game.Ending;
import org.plyground.game.Game;
import org.plyground.game.Position;
import org.plyground.game.Rules;
import org.plyground.game.Symmetry;

/** The same rules for a learner that does not see that two boards are mirror images. */
record Unmerged(Rules rules) implements Rules {
  static Game of(Game game) {
    Rules rules = new Unmerged(game.rules());
    return new Game(
        game.name(), game.title(), game.howToPlay(), rules, game.notation(), game.layout());
  }

  @Override
  public Position start() {
    return rules.start();
  }

  @Override
  public void expand(long a, long b, Children out) {
    rules.expand(a, b, out);
  }

  @Override
  public Ending ending(long a, long b) {
    return rules.ending(a, b);
  }

  @Override
  public Symmetry newSymmetry() {
    return children -> {};
  }
}
