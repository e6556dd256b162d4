package org.plyground.train;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.plyground.game.Names;
import org.plyground.learn.Learner;

/** The opponents that a learner can train against. */
public enum Trainer {
  /** Plays any move. */
  RANDOM,
  /** Wins as fast as it can, and otherwise plays any move that keeps its result. */
  MINIMAX,
  /** Leads the learner into a gap and punishes the mistake, so every game teaches something. */
  COACH;

  private static final long USUAL_LIMIT = 10_000_000;
  private static final long MENACE_LIMIT = 100_000;

  public static Trainer named(String name) {
    List<String> names = Arrays.stream(values()).map(Trainer::toString).toList();
    int index = names.indexOf(name.strip().toLowerCase(Locale.ROOT));
    if (index < 0) {
      throw Names.unknown("trainer", name, names);
    }
    return values()[index];
  }

  /** The best trainer for a learner. */
  public static Trainer usual(Learner.Kind kind) {
    return COACH.trains(kind) ? COACH : RANDOM;
  }

  /** The coach only ever wins, which would starve MENACE: it needs rewards too. */
  public boolean trains(Learner.Kind kind) {
    return this != COACH || kind != Learner.Kind.MENACE;
  }

  /** The number of games after which it gives up, unless told otherwise. */
  public long usualLimit(Learner.Kind kind) {
    return this == COACH
        ? Long.MAX_VALUE
        : kind == Learner.Kind.MENACE ? MENACE_LIMIT : USUAL_LIMIT;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
