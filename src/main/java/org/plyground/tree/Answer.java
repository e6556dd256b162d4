package org.plyground.tree;

import java.util.regex.Pattern;
import org.plyground.game.BadInputException;
import org.plyground.game.UserText;
import org.plyground.search.Scores;

/** What a student wrote in a node: a value, perhaps with the sign of a bound. */
record Answer(Bound bound, double value) {
  private static final Pattern DECIDED = Pattern.compile("[wWlL]\\d{1,3}");

  /** Reads "3", "&lt;= 2" or, in the tree of a game, "W3". */
  static Answer parse(String text, Tree tree) {
    String word = text.replaceFirst("^(<=|≤|>=|≥|=)", "").strip();
    Bound bound = switch (text.charAt(0)) {
      case '<', '≤' -> Bound.AT_MOST;
      case '>', '≥' -> Bound.AT_LEAST;
      default -> Bound.EXACT;
    };
    if (tree.game().isPresent() && DECIDED.matcher(word).matches()) {
      int win = Scores.WIN - Integer.parseInt(word.substring(1));
      return new Answer(bound, Character.toUpperCase(word.charAt(0)) == 'W' ? win : -win);
    }
    double value = Numbers.parse(word)
        .orElseThrow(() -> new BadInputException(
            "expected a value such as 3, -1.5, inf or <= 2, found " + UserText.quote(text)));
    return new Answer(bound, value);
  }
}
