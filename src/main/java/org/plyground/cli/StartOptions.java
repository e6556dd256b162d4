package org.plyground.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.game.Position;
import org.plyground.game.UserText;
import picocli.CommandLine.Option;

/** The options that say where a command starts. */
final class StartOptions {
  static final String GAME_HELP =
      "hexapawn, octapawn, decapawn, pawns:ROWSxCOLUMNS, pawns (sized by"
          + " the position), sim, sim:DOTS or tictactoe.";

  /**
   * A game and the positions to work on: one, unless a file lists more.
   *
   * @param origin the first position as it was before the moves of {@code --after}
   * @param line those moves
   */
  record Start(Listing listing, List<Position> positions, Position origin, List<Integer> line) {}

  @Option(names = "--position", paramLabel = "TEXT", description = "Start from this position.")
  private @Nullable String position;

  @Option(
      names = "--file",
      paramLabel = "FILE",
      description = "Read positions from a file; - is standard input.")
  private @Nullable Path file;

  @Option(names = "--after", paramLabel = "MOVES", description = "Start after these moves.")
  private String after = "";

  boolean given() {
    return position != null || file != null || !after.isBlank();
  }

  Start read(String gameName) throws IOException {
    Listing listing = Games.named(gameName);
    Game game = listing.game();
    List<Position> positions = List.of(game.rules().start());
    if (position != null) {
      positions = List.of(game.notation().parsePosition(position));
    } else if (file != null) {
      positions =
          UserText.read(file).lines().map(game.notation()::parsePosition).toList();
    }
    List<Integer> line = new ArrayList<>();
    play(game, positions.get(0), line);
    return new Start(
        listing,
        positions.stream().map(start -> play(game, start, new ArrayList<>())).toList(),
        positions.get(0),
        line);
  }

  Start readOne(String gameName) throws IOException {
    Start start = read(gameName);
    if (start.positions().size() > 1) {
      throw new BadInputException(
          "expected one position, found " + start.positions().size());
    }
    return start;
  }

  private Position play(Game game, Position start, List<Integer> line) {
    Position now = start;
    for (String text : after.split("\\s+", -1)) {
      if (!text.isEmpty()) {
        int move = game.notation().parseMove(now, text);
        line.add(move);
        now = game.rules().after(now, move);
      }
    }
    return now;
  }
}
