package org.plyground.catalog;

import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyground.course.CoursePlayer;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.game.Names;
import org.plyground.game.Player;
import org.plyground.game.RandomPlayer;
import org.plyground.game.Rules;
import org.plyground.game.UserText;
import org.plyground.learn.Learner;
import org.plyground.search.AlphaBetaPlayer;
import org.plyground.search.Limit;
import org.plyground.solve.PerfectPlayer;

/** The players by name. */
public final class Players {
  private static final String SETTING =
      "depth=(\\d{1,9})|time=(\\d{1,6}(?:\\.\\d{1,9})?|\\.\\d{1,9})(ms|s|sec|m|min|)";

  private Players() {}

  /** The names, without settings, of the players that can play a game. */
  public static List<String> names(Game game) {
    List<String> names = new ArrayList<>(List.of("random", "alphabeta", "perfect"));
    for (Learner.Kind kind : Learner.Kind.values()) {
      if (kind.plays(game)) {
        names.add(kind.toString());
      }
    }
    return names;
  }

  /** A new player, which the caller closes. A learner starts with an empty memory. */
  public static Player named(String text, Listing listing, long seed) {
    return named(text, listing, seed, List.of());
  }

  /** The same, for a caller that takes other names too, which a refusal should offer. */
  public static Player named(String text, Listing listing, long seed, List<String> others) {
    Optional<Learner.Kind> learner = Learners.find(text);
    if (learner.isPresent()) {
      return learner.get().create(listing.game(), seed);
    }
    String[] parts = text.strip().split(":", 2);
    String name = parts[0].toLowerCase(Locale.ROOT).replaceAll("[-_ ]", "");
    Rules rules = listing.game().rules();
    SplittableRandom random = new SplittableRandom(seed);
    return switch (parts.length == 1 ? name : name + ":") {
      case "random" -> new RandomPlayer(rules, random);
      case "perfect" -> new PerfectPlayer(rules, listing.newSolver(), random);
      case "alphabeta" -> new AlphaBetaPlayer(rules, listing.evaluation(), Limit.DEFAULT, random);
      case "alphabeta:" ->
        new AlphaBetaPlayer(rules, listing.evaluation(), limit(parts[1]), random);
      case "course:" -> new CoursePlayer(folder(parts[1]), listing.game());
      default -> throw unknown(text, listing.game(), others);
    };
  }

  private static BadInputException unknown(String text, Game game, List<String> others) {
    List<String> known = names(game);
    known.add("course:FOLDER");
    known.addAll(others);
    return Names.unknown("player", text, known);
  }

  /** A shell leaves a tilde alone when it comes after a colon. */
  private static Path folder(String text) {
    if (text.isBlank()) {
      throw new BadInputException("expected a folder after course:, such as course:my-homework");
    }
    try {
      return Path.of(
          text.startsWith("~/") ? System.getProperty("user.home") + text.substring(1) : text);
    } catch (InvalidPathException e) {
      throw new BadInputException(
          "expected a folder after course:, found " + UserText.quote(text), e);
    }
  }

  /** Reads {@code depth=4}, {@code time=2s}, or both with a comma between them. */
  private static Limit limit(String settings) {
    int depth = Integer.MAX_VALUE;
    Duration time = null;
    for (String text : settings.toLowerCase(Locale.ROOT).replace(" ", "").split("[,:]", -1)) {
      Matcher setting = Pattern.compile(SETTING).matcher(text);
      if (!setting.matches()) {
        throw new BadInputException("expected a setting of alphabeta such as depth=4, time=2s or"
            + " time=500ms, found " + UserText.quote(text));
      } else if (setting.group(1) != null) {
        depth = Integer.parseInt(setting.group(1));
      } else {
        String unit = setting.group(3);
        double nanos = unit.equals("ms") ? 1e6 : unit.startsWith("m") ? 60e9 : 1e9;
        time = Duration.ofNanos(Math.round(Double.parseDouble(setting.group(2)) * nanos));
      }
    }
    return time == null ? Limit.ofDepth(depth) : new Limit(depth, time);
  }
}
