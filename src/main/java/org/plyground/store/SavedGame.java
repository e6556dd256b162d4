package org.plyground.store;

import static org.plyground.game.BadInputException.within;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.game.Position;
import org.plyground.game.UserText;
import org.plyground.game.text.MoveList;

/**
 * A game as a file holds it: a heading with the format's version, then {@code key: value} lines.
 *
 * @param first the name of the first side's player
 * @param conceded how the side to move gave the game up, such as "resigned"
 */
public record SavedGame(
    Listing listing,
    String first,
    String second,
    Position start,
    List<Integer> moves,
    Optional<String> conceded) {
  /** The name of a player who is no program. */
  public static final String PERSON = "person";

  private static final String HEADING = "plyground game";
  private static final int VERSION = 1;
  private static final List<String> KEYS =
      List.of("game", "first", "second", "start", "moves", "conceded");

  public String text() {
    Game game = listing.game();
    StringBuilder played = new StringBuilder();
    Position position = start;
    for (int move : moves) {
      played.append(' ').append(game.notation().move(position, move));
      position = game.rules().after(position, move);
    }
    return HEADING + " " + VERSION + "\ngame: " + game.name() + "\nfirst: " + first + "\nsecond: "
        + second
        + "\nstart: " + game.notation().position(start) + "\nmoves:" + played + "\n"
        + conceded.map(how -> "conceded: " + how.replaceAll("\\s", " ") + "\n").orElse("");
  }

  public static SavedGame read(Path file) {
    String text = UserText.read(file, 1);
    return within(UserText.name(file), () -> parse(text));
  }

  public static SavedGame parse(String text) {
    Map<String, String> fields = fields(text);
    String name = fields.get("game");
    if (name == null) {
      throw new BadInputException("expected a line such as 'game: hexapawn', found none");
    }
    Listing listing = Games.named(name);
    Game game = listing.game();
    String board = fields.get("start");
    Position start = board == null
        ? game.rules().start()
        : within("start", () -> game.notation().parsePosition(board));
    MoveList played = MoveList.read(fields.getOrDefault("moves", ""), game, start);
    return new SavedGame(
        listing,
        fields.getOrDefault("first", PERSON),
        fields.getOrDefault("second", PERSON),
        start,
        List.copyOf(played.moves()),
        Optional.ofNullable(fields.get("conceded")));
  }

  /** What stands above the heading is a title, and what follows a # at a line's start a comment. */
  private static Map<String, String> fields(String text) {
    List<String> lines =
        text.lines().map(line -> line.replaceAll("\\h+", " ").strip()).toList();
    int heading = IntStream.range(0, lines.size())
        .filter(i -> lines.get(i).matches("(?i)" + HEADING + " \\d+"))
        .findFirst()
        .orElseThrow(() -> new BadInputException("expected a saved game, which has the line '"
            + HEADING + " " + VERSION + "', found " + UserText.quote(text.strip())));
    if (!lines.get(heading).endsWith(" " + VERSION)) {
      throw new BadInputException("expected a saved game of version " + VERSION + ", found "
          + UserText.quote(lines.get(heading)) + "; a newer Plyground may open it");
    }
    Map<String, String> fields = new HashMap<>();
    for (int i = heading + 1; i < lines.size(); i++) {
      String line = lines.get(i);
      if (line.isEmpty() || line.startsWith("#")) {
        continue;
      }
      String[] halves = line.split(":", 2);
      String key = halves[0].strip().toLowerCase(Locale.ROOT);
      if (halves.length < 2 || !KEYS.contains(key) || fields.put(key, halves[1].strip()) != null) {
        throw new BadInputException("line " + (i + 1) + ": expected 'KEY: VALUE', once for each of "
            + String.join(", ", KEYS) + "; found " + UserText.quote(line));
      }
    }
    return fields;
  }
}
