package org.plyground.game.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.game.Position;
import org.plyground.game.UserText;

/** Moves that were read from text such as {@code 1. c1c2 b3xc2, 2. b1-b2}, and where they lead. */
public record MoveList(List<Integer> moves, Position end) {
  private static final String NUMBER = "\\d+(?:\\.+|\\)(?=\\s))";

  public static MoveList read(String text, Game game, Position start) {
    // A move may have spaces and commas inside it, so the game says what one looks like.
    Matcher words = Pattern.compile(
            NUMBER + "|((?:" + game.notation().moveShape() + ")(?![^\\s,;(])|[^\\s,;]+)",
            Pattern.CASE_INSENSITIVE)
        .matcher(TextLine.plain(text).replaceAll("\\s+", " "));
    List<Integer> moves = new ArrayList<>();
    Position now = start;
    while (words.find()) {
      String word = words.group(1);
      if (word != null) {
        try {
          moves.add(game.notation().parseMove(now, word));
        } catch (BadInputException e) {
          throw new BadInputException(
              "move " + (moves.size() + 1) + ", " + UserText.quote(word) + ": " + e.getMessage(),
              e);
        }
        now = game.rules().after(now, moves.get(moves.size() - 1));
      }
    }
    return new MoveList(List.copyOf(moves), now);
  }
}
