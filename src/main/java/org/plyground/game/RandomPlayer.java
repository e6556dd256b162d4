package org.plyground.game;

import java.util.random.RandomGenerator;

/** Picks any legal move. */
public final class RandomPlayer implements Player {
  private final Rules rules;
  private final RandomGenerator random;
  private final Children children = new Children();

  public RandomPlayer(Rules rules, RandomGenerator random) {
    this.rules = rules;
    this.random = random;
  }

  @Override
  public Decision choose(Position position, Job job) {
    rules.expand(position.a(), position.b(), children);
    return new Decision.Play(children.move[random.nextInt(children.count)]);
  }
}
