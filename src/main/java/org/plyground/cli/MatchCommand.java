package org.plyground.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.plyground.catalog.Learners;
import org.plyground.catalog.Listing;
import org.plyground.catalog.Players;
import org.plyground.game.BadInputException;
import org.plyground.game.FinishedGame;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Player;
import org.plyground.game.Position;
import org.plyground.game.Referee;
import org.plyground.game.Side;
import org.plyground.learn.Learner;
import org.plyground.store.MemoryFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "match",
    description = "Let two players play each other. Learners learn as they go.",
    footer = {
      "  plyground match sim random alphabeta --games 20",
      "  plyground match hexapawn random rote --games 200 --memory rote.txt"
    })
final class MatchCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "GAME", description = StartOptions.GAME_HELP)
  private String gameName;

  @Parameters(index = "1", paramLabel = "FIRST", description = MoveCommand.PLAYER_HELP)
  private String firstName;

  @Parameters(index = "2", paramLabel = "SECOND", description = "The player of the second side.")
  private String secondName;

  @Option(names = "--games", paramLabel = "N", description = "How many games (default: 10).")
  private long games = 10;

  @Option(
      names = "--memory",
      paramLabel = "FILE",
      description = "The learner goes on from this file, or creates it, and saves to it.")
  private @Nullable Path memory;

  @Mixin
  private StartOptions options;

  @Mixin
  private SeedOption seed;

  private final long[] wins = new long[2];
  private long played;

  /** How many games ended in each way that the rules do not provide: a resignation or a fault. */
  private final Map<String, Long> concessions = new TreeMap<>();

  @Override
  void run(Job job) throws IOException {
    if (games < 0) {
      throw new BadInputException("expected --games of 0 or more, found " + games);
    }
    StartOptions.Start start = options.readOne(gameName);
    Listing listing = start.listing();
    SplittableRandom seeds = new SplittableRandom(seed.value());
    Optional<MemoryFile> file =
        Optional.ofNullable(memory).map(path -> open(path, listing.game(), seeds.nextLong()));
    try (Player first = seat(firstName, Side.FIRST, listing, file, seeds.nextLong());
        Player second = seat(secondName, Side.SECOND, listing, file, seeds.nextLong())) {
      save(file); // A file that cannot be written fails now, not after the last game.
      try {
        play(listing.game(), start.positions().get(0), first, second, job);
      } finally {
        save(file);
        if (played == games || job.cancelled()) {
          print(listing.game());
        }
      }
    }
  }

  /** Two learners of one kind share the memory. */
  private MemoryFile open(Path path, Game game, long learnerSeed) {
    Optional<Learner.Kind> first = Learners.find(firstName);
    Optional<Learner.Kind> second = Learners.find(secondName);
    if (first.isPresent() && second.isPresent() && !first.equals(second)) {
      throw new BadInputException(
          "--memory holds one kind of learner, found " + first.get() + " and " + second.get());
    }
    Learner.Kind kind = first
        .or(() -> second)
        .orElseThrow(() -> new BadInputException("--memory needs a learner as one of the players"));
    return MemoryFile.open(path, game, kind, learnerSeed);
  }

  private static Player seat(
      String name, Side side, Listing listing, Optional<MemoryFile> file, long seed) {
    Optional<Learner.Kind> kind = Learners.find(name);
    kind.ifPresent(learner -> learner.require(listing.game(), side));
    return kind.isPresent() && file.isPresent()
        ? file.get().learner()
        : Players.named(name, listing, seed);
  }

  private static void save(Optional<MemoryFile> file) throws IOException {
    if (file.isPresent()) {
      file.get().save();
    }
  }

  private void play(Game game, Position start, Player first, Player second, Job job) {
    Referee referee = new Referee(game.rules());
    while (played < games) {
      FinishedGame finished = referee.play(start, first, second, job);
      played++;
      finished.outcome().winner().ifPresent(winner -> wins[winner.ordinal()]++);
      if (!game.rules().over(finished.last().a(), finished.last().b())) {
        concessions.merge(finished.outcome().why("first", "second"), 1L, Long::sum);
      }
      if (first instanceof Learner learner) {
        learner.learn(finished, Side.FIRST);
      }
      if (second instanceof Learner learner) {
        learner.learn(finished, Side.SECOND);
      }
      job.progress(() -> "game " + played + " of " + games + ": " + wins[0] + " to " + wins[1]);
    }
  }

  private void print(Game game) {
    long draws = played - wins[0] - wins[1];
    if (json) {
      Json conceded = new Json();
      concessions.forEach(conceded::with);
      out()
          .println(new Json()
              .with("game", game.name())
              .with("games", played)
              .with("first", wins[0])
              .with("second", wins[1])
              .with("draws", draws)
              .with("conceded", conceded)
              .with("seed", seed.value()));
      return;
    }
    out()
        .println(game.title() + ", " + played + (played == 1 ? " game" : " games") + ", seed "
            + seed.value());
    out().println("  first (" + firstName + ") won " + wins[0]);
    out().println("  second (" + secondName + ") won " + wins[1]);
    out().println("  drawn " + draws);
    concessions.forEach((how, count) -> out().println("  in " + count + ", " + how));
  }
}
