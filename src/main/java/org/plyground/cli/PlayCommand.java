package org.plyground.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyground.catalog.Learners;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Side;
import org.plyground.sitting.Analysis;
import org.plyground.sitting.Line;
import org.plyground.sitting.Roster;
import org.plyground.sitting.Seat;
import org.plyground.sitting.Sitting;
import org.plyground.store.DataFolder;
import org.plyground.store.MemoryFile;
import org.plyground.store.SavedGame;
import org.plyground.store.Settings;
import org.plyground.ui.MainWindow;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Seats the players that were asked for, in the window or in the terminal. */
@Command(
    name = "play",
    description = "Play in the window, or in the terminal.",
    footer = {
      "  plyground play octapawn --opponent perfect --side second",
      "  plyground play sim --terminal",
      "  plyground play hexapawn --after \"c1c2 b3b2\" --opponent person",
      "  plyground play --memory trained.txt"
    })
final class PlayCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "GAME", description = StartOptions.GAME_HELP)
  private @Nullable String gameName;

  @Option(
      names = "--opponent",
      paramLabel = "PLAYER",
      description =
          "rote, steady, matchbox, menace, random, alphabeta, perfect, course:FOLDER or person (default: rote; in Sim alphabeta).")
  private @Nullable String opponent;

  @Option(
      names = "--side",
      paramLabel = "SIDE",
      description = "Your side: first (default) or second.")
  private @Nullable Side side;

  @Option(
      names = "--memory",
      paramLabel = "FILE",
      description = "Keep the learner's memory in this file instead of the usual one.")
  private @Nullable Path memory;

  @Option(names = "--open", paramLabel = "FILE", description = "Go on with a saved game.")
  private @Nullable Path saved;

  @Option(names = "--terminal", description = "Play here, even if there is a display.")
  private boolean terminal;

  @Mixin
  private StartOptions start;

  @Mixin
  private SeedOption seed;

  @Override
  void run(Job job) throws IOException, InterruptedException {
    if (json) {
      throw new BadInputException("play has no JSON output; use move or match");
    }
    Path folder = DataFolder.path();
    Roster roster = new Roster(folder, seed.value());
    Optional<Sitting> asked = asked(roster);
    if (!terminal && MainWindow.canOpen()) {
      MainWindow.play(new Settings(folder), roster, asked, job);
      return;
    }
    roster.onTrouble(trouble -> err().println("plyground: " + trouble));
    Sitting sitting = asked.isPresent() ? asked.get() : fromOptions(roster);
    try {
      new TerminalPlay(sitting, roster, out(), job)
          .run(new BufferedReader(new InputStreamReader(System.in, Charset.defaultCharset())));
    } finally {
      roster.save();
      sitting.seat(Side.FIRST).close();
      sitting.seat(Side.SECOND).close();
    }
  }

  /** Empty if nothing was asked for, so that the window comes back as it was left. */
  private Optional<Sitting> asked(Roster roster) {
    boolean given =
        gameName != null || opponent != null || side != null || memory != null || start.given();
    if (saved == null) {
      return given ? Optional.of(fromOptions(roster)) : Optional.empty();
    } else if (given) {
      throw new BadInputException(
          "a saved game has its own game, players and position, so --open takes no others");
    }
    return Optional.of(Sitting.of(SavedGame.read(saved), roster));
  }

  /** A memory that exists names the game and the opponent where the options do not. */
  private Sitting fromOptions(Roster roster) {
    Optional<MemoryFile> known = Optional.ofNullable(memory)
        .filter(file -> file.toFile().length() > 0 && (gameName == null || opponent == null))
        .map(file -> MemoryFile.open(file, seed.value()));
    StartOptions.Start from = start.readOne(
        gameName != null
            ? gameName
            : known.map(file -> file.learner().game().name()).orElseGet(this::usualGame));
    Game game = from.listing().game();
    String name = opponent != null
        ? opponent
        : known
            .map(file -> file.learner().kind().toString())
            .orElse(memory == null ? Roster.usualOpponent(game) : "rote");
    if (name.equalsIgnoreCase("perfect")
        && !new Analysis(from.listing()).reaches(from.positions().get(0))) {
      throw new BadInputException(
          game.name() + " is too large for perfect to solve during play; use alphabeta");
    }
    Seat other = memory == null
        ? roster.seat(name, from.listing())
        : roster.use(MemoryFile.open(memory, game, Learners.kind(name), seed.value()));
    boolean first = side != null
        ? side == Side.FIRST
        : other
            .learner()
            .map(learner -> learner.kind().plays(game, Side.SECOND))
            .orElse(true);
    return new Sitting(
        from.listing(),
        first ? Seat.PERSON : other,
        first ? other : Seat.PERSON,
        Line.of(game, from.origin(), from.line()));
  }

  private String usualGame() {
    String player = opponent == null ? "" : opponent.toLowerCase(Locale.ROOT);
    return player.startsWith("course:")
        ? "sim"
        : player.equals("menace") ? "tictactoe" : "hexapawn";
  }
}
