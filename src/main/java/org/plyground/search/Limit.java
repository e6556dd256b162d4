package org.plyground.search;

import java.time.Duration;
import org.plyground.game.BadInputException;

/** Where a player stops thinking: at a depth in plies or after a time, whichever comes first. */
public record Limit(int depth, Duration time) {
  private static final Duration ENDLESS = Duration.ofDays(36_500);

  public static final Limit DEFAULT = ofTime(Duration.ofSeconds(2));

  public Limit {
    if (depth < 1) {
      throw new BadInputException("expected a depth of 1 or more, found " + depth);
    }
    if (time.isNegative() || time.isZero() || time.compareTo(ENDLESS) > 0) {
      throw new BadInputException(
          "expected a time above 0 and under 100 years, found " + time.toSeconds() + "s");
    }
  }

  /** No clock, so the same seed gives the same move on every machine. */
  public static Limit ofDepth(int depth) {
    return new Limit(depth, ENDLESS);
  }

  public static Limit ofTime(Duration time) {
    return new Limit(Integer.MAX_VALUE, time);
  }
}
