package org.plyground.catalog;

import java.util.Arrays;
import java.util.Optional;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.learn.Learner;

/** The learners by name. */
public final class Learners {
  private Learners() {}

  public static Optional<Learner.Kind> find(String name) {
    return Arrays.stream(Learner.Kind.values())
        .filter(kind -> kind.name().equalsIgnoreCase(name.strip()))
        .findFirst();
  }

  public static Learner.Kind kind(String name) {
    return find(name)
        .orElseThrow(() -> new BadInputException(
            "expected the learner rote, steady, matchbox or menace, found " + name));
  }

  /** A learner that knows nothing yet. */
  public static Learner named(String name, Game game, long seed) {
    return kind(name).create(game, seed);
  }
}
