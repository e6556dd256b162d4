package org.plyground.game;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** The refusal of a name that is not on a list. */
public final class Names {
  private Names() {}

  /** An error that suggests the nearest known name, if one is near, and lists them all. */
  public static BadInputException unknown(String kind, String found, List<String> known) {
    String suggestion =
        nearest(found, known).map(name -> " (did you mean " + name + "?)").orElse("");
    return new BadInputException("unknown " + kind + " " + UserText.quote(found) + suggestion
        + "; expected one of " + String.join(", ", known));
  }

  /** A known name may end in a colon and a description of its settings, which does not count. */
  private static Optional<String> nearest(String found, List<String> known) {
    String typed = stem(found.strip().toLowerCase(Locale.ROOT));
    String nearest = null;
    int least = 2 + Math.min(typed.length(), 9) / 3;
    for (String name : known) {
      boolean begun = typed.length() >= 3 && stem(name).startsWith(typed);
      int distance = begun ? 0 : new DamerauLevenshteinDistance(least).apply(typed, stem(name));
      if (distance >= 0 && distance < least) {
        least = distance;
        nearest = name;
      }
    }
    return Optional.ofNullable(nearest);
  }

  /** An option's dashes would make any two short options look alike. */
  private static String stem(String name) {
    return name.replaceFirst("^-+", "").split(":", -1)[0];
  }
}
