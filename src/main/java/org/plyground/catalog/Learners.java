package org.plyground.catalog;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.plyground.game.Names;
import org.plyground.learn.Learner;

/** The learners by name. */
public final class Learners {
  private Learners() {}

  private static List<String> names() {
    return Arrays.stream(Learner.Kind.values()).map(Learner.Kind::toString).toList();
  }

  public static Optional<Learner.Kind> find(String name) {
    return Arrays.stream(Learner.Kind.values())
        .filter(kind -> kind.name().equalsIgnoreCase(name.strip()))
        .findFirst();
  }

  public static Learner.Kind kind(String name) {
    return find(name).orElseThrow(() -> Names.unknown("learner", name, names()));
  }
}
