package org.plyground.catalog;

import java.util.Locale;
import java.util.SplittableRandom;
import org.plyground.game.BadInputException;
import org.plyground.game.Player;
import org.plyground.game.RandomPlayer;
import org.plyground.game.Rules;
import org.plyground.solve.PerfectPlayer;

/** The players by name. */
public final class Players {
  private Players() {}

  /** A new player; a learner starts with an empty memory. */
  public static Player named(String text, Listing listing, long seed) {
    Rules rules = listing.game().rules();
    SplittableRandom random = new SplittableRandom(seed);
    return switch (text.strip().toLowerCase(Locale.ROOT)) {
      case "random" -> new RandomPlayer(rules, random);
      case "perfect" -> new PerfectPlayer(rules, listing.newSolver(), random);
      default -> throw new BadInputException("unknown player " + text);
    };
  }
}
