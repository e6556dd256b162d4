package org.plyground.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyground.catalog.Learners;
import org.plyground.catalog.Listing;
import org.plyground.catalog.Players;
import org.plyground.game.BadInputException;
import org.plyground.game.Decision;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Notation;
import org.plyground.game.Outcome;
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
    name = "move",
    description = "Ask a player for its move. No file is changed.",
    footer = {
      "  plyground move hexapawn --player perfect --position \"xx./..x/ooo o\"",
      "  plyground move sim --player alphabeta:depth=4 --after 0-1 --seed 1"
    })
final class MoveCommand extends Subcommand {
  static final String PLAYER_HELP = "random, alphabeta, alphabeta:depth=4, alphabeta:time=2s,"
      + " perfect, rote, steady, matchbox, menace or course:FOLDER.";

  @Parameters(paramLabel = "GAME", description = StartOptions.GAME_HELP)
  private String gameName;

  @Option(
      names = "--player",
      paramLabel = "PLAYER",
      description = {PLAYER_HELP, "Default: alphabeta."})
  private String playerName = "alphabeta";

  @Option(names = "--memory", paramLabel = "FILE", description = "What the learner knows.")
  private @Nullable Path memory;

  @Mixin
  private StartOptions options;

  @Mixin
  private SeedOption seed;

  @Override
  void run(Job job) {
    StartOptions.Start start = options.read(gameName);
    Game game = start.listing().game();
    try (Player player = player(start.listing())) {
      if (player instanceof Learner learner) {
        start.positions().forEach(position -> learner.kind().require(game, position.toMove()));
      }
      for (Position position : start.positions()) {
        job.check();
        answer(game, player, position, job);
      }
    }
  }

  private Player player(Listing listing) {
    if (memory == null) {
      return Players.named(playerName, listing, seed.value());
    }
    Learner.Kind kind = Learners.find(playerName)
        .orElseThrow(() -> new BadInputException("--memory needs a learner as --player"));
    if (!Files.exists(memory)) {
      throw new BadInputException(memory + ": no such file");
    }
    return MemoryFile.open(memory, listing.game(), kind, seed.value()).learner();
  }

  private void answer(Game game, Player player, Position position, Job job) {
    Notation notation = game.notation();
    Optional<Outcome> end = game.rules().outcome(position);
    String move = null;
    if (end.isEmpty()) {
      Decision decision = player.choose(position, job);
      if (decision instanceof Decision.Play play) {
        move = notation.move(position, play.move());
      } else {
        end = Optional.of(Referee.concession(position.toMove(), decision));
      }
    }
    String reason = end.map(over -> over.why(notation.side(Side.FIRST), notation.side(Side.SECOND)))
        .orElse(null);
    if (json) {
      Json line = new Json().with("position", notation.position(position)).with("move", move);
      out().println(reason == null ? line : line.with("reason", reason));
    } else {
      out().println(move != null ? move : "no move: " + reason);
    }
  }
}
