package org.plyground.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.plyground.catalog.Listing;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.UserText;
import org.plyground.solve.Resources;
import org.plyground.solve.Solver;
import org.plyground.store.Checkpoint;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Says who wins. */
@Command(
    name = "solve",
    description = "Find who wins with best play, and a best move.",
    footer = {
      "  plyground solve octapawn",
      "  plyground solve pawns --position \"xx./..x/ooo o\"",
      "  plyground solve sim:7 --all",
      "  plyground solve hexapawn --proof",
      "  plyground solve pawns:7x8 --checkpoint 7x8.txt"
    })
final class SolveCommand extends Subcommand {
  private static final Pattern SIZE = Pattern.compile("(\\d{1,6}(?:\\.\\d+)?) ?([kmgt])(?:i?b)?");

  @Parameters(paramLabel = "GAME", description = StartOptions.GAME_HELP)
  private String gameName;

  @Mixin
  private StartOptions start;

  @Option(names = "--all", description = "Solve and count every reachable position.")
  private boolean all;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "How many cores to use (default: all).")
  private @Nullable Integer threads;

  @Option(
      names = "--ram",
      paramLabel = "SIZE",
      description = "The most memory for tables, such as 500M or 4G.")
  private @Nullable String ram;

  @Option(
      names = "--checkpoint",
      paramLabel = "FILE",
      description = "Save a long search here as it goes, and go on from what is there.")
  private @Nullable Path checkpointFile;

  @Mixin
  private ProofOptions proof;

  @Override
  void run(Job job) throws IOException {
    StartOptions.Start from = start.read(gameName);
    proof.check(from.positions().size());
    Solver solver = new Solver(from.listing().hints(), resources());
    if (checkpointFile == null) {
      answer(from.listing(), from.positions(), solver, job);
      return;
    }
    if (all) {
      throw new BadInputException(
          "--checkpoint saves a search for the winner, and cannot save --all");
    }
    try (Checkpoint checkpoint = Checkpoint.open(checkpointFile, from.listing().game())) {
      solver.resume(checkpoint.earlier(), checkpoint::add);
      answer(from.listing(), from.positions(), solver, job);
    }
  }

  private void answer(Listing listing, List<Position> positions, Solver solver, Job job)
      throws IOException {
    Game game = listing.game();
    boolean many = positions.size() > 1;
    // Many positions share the whole game's table; one each would cost far more than their
    // searches.
    boolean shared = many && !all && solver.isSmall(game.rules().start());
    if (shared) {
      solver.tabulate(game.rules().start(), job);
    }
    for (Position position : positions) {
      job.check();
      Solution solution = all
          ? Solution.counted(game, solver, position, job)
          : shared || !many && solver.isSmall(position)
              ? Solution.measured(game, solver, position, job)
              : Solution.searched(game, solver, position, job);
      if (json) {
        Json fields = solution.json();
        proof
            .show(listing, solver, position, out(), true, job)
            .ifPresent(tree -> fields.with("proof", tree));
        out().println(fields);
      } else {
        out().println(many ? solution.line() : solution.text() + (proof.wanted() ? "\n" : ""));
        proof.show(listing, solver, position, out(), false, job);
      }
    }
  }

  private Resources resources() {
    Resources available = Resources.available();
    return new Resources(
        threads == null ? available.threads() : threads,
        ram == null ? available.bytes() : bytes(ram));
  }

  private static long bytes(String text) {
    Matcher size = SIZE.matcher(text.strip().toLowerCase(Locale.ROOT));
    if (!size.matches()) {
      throw new BadInputException(
          "--ram: expected a size such as 500M or 4G, found " + UserText.quote(text));
    }
    double bytes =
        Math.scalb(Double.parseDouble(size.group(1)), 10 * ("kmgt".indexOf(size.group(2)) + 1));
    double heap = (double) Runtime.getRuntime().maxMemory();
    if (bytes > heap) {
      throw new BadInputException("--ram: expected at most Java's heap, " + Resources.describe(heap)
          + ", found " + UserText.quote(text) + ". PLYGROUND_OPTS=-Xmx20g, say, sets a larger one");
    }
    return (long) bytes;
  }
}
