package org.plyground.cli;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.Game;
import org.plyground.game.Position;
import picocli.CommandLine.Option;

/** The options that say where a command starts. */
final class StartOptions {
  /** A game and the positions to work on: one, unless a file lists more. */
  record Start(Listing listing, List<Position> positions) {}

  @Option(names = "--position", paramLabel = "TEXT", description = "Start from this position.")
  private @Nullable String position;

  @Option(
      names = "--file",
      paramLabel = "FILE",
      description = "Read positions from a file; - is standard input.")
  private @Nullable Path file;

  @Option(names = "--after", paramLabel = "MOVES", description = "Start after these moves.")
  private String after = "";

  Start read(String gameName) throws IOException {
    Listing listing = Games.named(gameName);
    Game game = listing.game();
    List<Position> positions = List.of(game.rules().start());
    if (position != null) {
      positions = List.of(game.notation().parsePosition(position));
    } else if (file != null) {
      byte[] bytes =
          file.toString().equals("-") ? System.in.readAllBytes() : Files.readAllBytes(file);
      positions = new String(bytes, StandardCharsets.UTF_8)
          .lines()
          .map(game.notation()::parsePosition)
          .toList();
    }
    return new Start(listing, positions.stream().map(start -> play(game, start)).toList());
  }

  private Position play(Game game, Position start) {
    Position now = start;
    for (String move : after.split("\\s+", -1)) {
      if (!move.isEmpty()) {
        now = game.rules().after(now, game.notation().parseMove(now, move));
      }
    }
    return now;
  }
}
