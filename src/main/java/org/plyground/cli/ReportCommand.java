package org.plyground.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyground.catalog.Games;
import org.plyground.draw.Export;
import org.plyground.draw.ReportChart;
import org.plyground.game.Job;
import org.plyground.game.Side;
import org.plyground.report.Experiments;
import org.plyground.report.LabReport;
import org.plyground.report.Pairing;
import org.plyground.report.ReportText;
import org.plyground.report.Spread;
import org.plyground.store.SafeFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    description = "Answer the pawn lab's questions by experiment.",
    footer = {
      "  plyground report hexapawn",
      "  plyground report octapawn --seed 1 --csv results.csv --out chart.png",
      "  plyground report octapawn --side second --seeds 3 --games 20000"
    })
final class ReportCommand extends Subcommand {
  @Parameters(paramLabel = "GAME", description = StartOptions.GAME_HELP)
  private String gameName;

  @Option(
      names = "--side",
      paramLabel = "SIDE",
      description = "The learners' side (default: the one that wins; first in a draw).")
  private @Nullable Side side;

  @Option(
      names = "--seeds",
      paramLabel = "N",
      description = "Runs for each learner and trainer (default: 5).")
  private int seeds = 5;

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "The most games of a run against random or minimax (default: 50000).")
  private long games = 50_000;

  @Option(names = "--csv", paramLabel = "FILE", description = "Write the comparison as CSV.")
  private @Nullable Path csv;

  @Option(names = "--out", paramLabel = "FILE", description = "Draw it: .png, .svg or .pdf.")
  private @Nullable Path chart;

  @Mixin
  private SeedOption seed;

  @Override
  void run(Job job) throws IOException {
    if (chart != null) {
      Export.check(chart);
    }
    Experiments.Plan plan =
        new Experiments.Plan(Optional.ofNullable(side), seed.value(), seeds, games);
    LabReport report = Experiments.run(Games.named(gameName), plan, job);
    if (json) {
      out().println(toJson(report));
    } else {
      ReportText.page(report).lines().forEach(out()::println);
    }
    if (csv != null) {
      SafeFile.write(csv, out -> ReportText.csv(report, out));
    }
    if (chart != null) {
      Export.write(new ReportChart(report), chart);
    }
  }

  private static Json toJson(LabReport report) {
    Optional<Side> winner = report.value().result().winner(Side.FIRST);
    Json line = new Json()
        .with("game", report.game().name())
        .with("winner", winner.map(Side::toString).orElse("draw"));
    winner.ifPresent(unused -> line.with("plies", report.value().plies()));
    return line.with("bestOpenings", report.bestOpenings())
        .with("side", report.merged().side())
        .with("seed", report.plan().firstSeed())
        .with("boards", report.merged().boards())
        .with("unmergedBoards", report.unmerged().perfect() ? report.unmerged().boards() : null)
        .with("pairings", report.pairings().stream().map(ReportCommand::toJson).toList());
  }

  private static Json toJson(Pairing pairing) {
    return new Json()
        .with("learner", pairing.learner())
        .with("trainer", pairing.trainer())
        .with("runs", pairing.runs().size())
        .with("perfect", pairing.perfect())
        .with("games", toJson(pairing.games()))
        .with("boards", toJson(pairing.boards()))
        .with("gaps", toJson(pairing.gaps()));
  }

  private static Json toJson(Spread spread) {
    return new Json()
        .with("median", spread.median())
        .with("least", spread.least())
        .with("most", spread.most());
  }
}
