package org.plyground.cli;

import java.util.Arrays;
import java.util.Locale;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Perft;
import org.plyground.game.Position;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "count",
    description = "Count the move sequences of each length (perft).",
    footer = {
      "  plyground count hexapawn --depth 8",
      "  plyground count sim --depth 6 --after \"0-1 2-3\""
    })
final class CountCommand extends Subcommand {
  @Parameters(paramLabel = "GAME", description = StartOptions.GAME_HELP)
  private String gameName;

  @Option(
      names = "--depth",
      paramLabel = "N",
      required = true,
      description = "The longest sequence, in single moves (required).")
  private int depth;

  @Mixin
  private StartOptions options;

  @Override
  void run(Job job) {
    StartOptions.Start start = options.read(gameName);
    Game game = start.listing().game();
    for (Position position : start.positions()) {
      long[] counts = Perft.count(game.rules(), position, depth, job);
      String from = game.notation().position(position);
      if (json) {
        out()
            .println(new Json()
                .with("game", game.name())
                .with("position", from)
                .with("counts", Arrays.stream(counts).boxed().toList()));
      } else {
        out().println(game.title() + " from " + from);
        out().println("length  sequences");
        for (int i = 0; i < counts.length; i++) {
          out().printf(Locale.ROOT, "%6d  %,d%n", i + 1, counts[i]);
        }
      }
    }
  }
}
