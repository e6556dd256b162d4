package org.plyground.cli;

import static org.plyground.game.BadInputException.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.BadInputException;
import org.plyground.game.Position;
import org.plyground.game.UserText;
import org.plyground.game.text.MoveList;
import org.plyground.game.text.PositionFile;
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

  /** For a command that declares these options itself. */
  static StartOptions of(@Nullable String position, @Nullable Path file, String after) {
    StartOptions options = new StartOptions();
    options.position = position;
    options.file = file;
    options.after = after;
    return options;
  }

  boolean given() {
    return position != null || file != null || !after.isBlank();
  }

  Start read(String gameName) {
    if (position != null && file != null) {
      throw new BadInputException("expected --position or --file, found both");
    }
    if (position == null && file == null) {
      Listing listing = Games.named(gameName);
      return afterMoves(listing, List.of(listing.game().rules().start()));
    }
    Optional<Listing> sized = Games.sized(gameName);
    String text = file == null ? Objects.requireNonNull(position) : UserText.read(file);
    String source = file == null ? "--position" : UserText.name(file);
    Listing listing = sized.orElseGet(() -> within(source, () -> Games.pawnsFor(text)));
    return afterMoves(
        listing, within(source, () -> PositionFile.read(text, listing.game().notation())));
  }

  Start readOne(String gameName) {
    Start start = read(gameName);
    if (start.positions().size() > 1) {
      throw new BadInputException(
          "expected one position, found " + start.positions().size());
    }
    return start;
  }

  private Start afterMoves(Listing listing, List<Position> positions) {
    Position origin = positions.get(0);
    if (after.isBlank()) {
      return new Start(listing, positions, origin, List.of());
    }
    if (positions.size() > 1) {
      throw new BadInputException("--after needs one position, found " + positions.size());
    }
    MoveList line = within("--after", () -> MoveList.read(after, listing.game(), origin));
    return new Start(listing, List.of(line.end()), origin, line.moves());
  }
}
