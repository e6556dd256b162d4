package org.plyground.bench;

import aima.core.search.adversarial.AlphaBetaSearch;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.plyground.bench.AimaGame.State;
import org.plyground.bench.Bench.Timing;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.Decision;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Side;
import org.plyground.search.AlphaBetaPlayer;
import org.plyground.search.Limit;
import org.plyground.tree.Convention;
import org.plyground.tree.Problems;

/**
 * The alpha-beta player and the solver beside aima-core's alpha-beta, and the {@code tree} command
 * on small and large trees. Every run starts with empty tables, and the answers must agree.
 */
public final class SearchBench {
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  /** Keeps each answer, so that the compiler cannot drop the work. */
  static volatile Object answer;

  private SearchBench() {}

  public static void main(String[] args) throws IOException {
    toDepth("pawns:8x8", 9);
    toDepth("pawns:8x8", 12);
    toDepth("sim:8", 7);
    whoWins("tictactoe");
    whoWins("octapawn");
    whoWins("decapawn");
    whoWins("sim");

    Listing sim = Games.named("sim");
    Position opened = sim.game().rules().successors(sim.game().rules().start()).get(0);
    Bench.time("sim, first reply, to the end", () -> choose(sim, opened, Limit.ofDepth(14)));
    Listing large = Games.named("pawns:8x8");
    Limit second = Limit.ofTime(Duration.ofSeconds(1));
    Bench.time(
        "pawns:8x8, a move with time=1s",
        () -> choose(large, large.game().rules().start(), second));

    Path file = Path.of("target", "bench-tree.txt");
    for (int depth : new int[] {2, 8, 10}) {
      var tree = new Problems(depth, 3, Convention.USUAL, new SplittableRandom(1))
          .next()
          .tree();
      Files.writeString(file, tree.toString());
      Bench.command("tree, " + tree.nodes().size() + " nodes", "tree", "--file", file);
    }
  }

  private static void toDepth(String name, int depth) {
    Listing listing = Games.named(name);
    Position start = listing.game().rules().start();
    AimaGame game = new AimaGame(listing, start, depth, false);
    var peer = new AlphaBetaSearch<>(game);
    Supplier<Double> theirs =
        () -> peer.maxValue(game.getInitialState(), Side.FIRST, -INFINITY, INFINITY);
    Supplier<Position> ours = () -> choose(listing, start, Limit.ofDepth(depth));
    agree(theirs.get(), peer.minValue(new State(ours.get(), 1), Side.FIRST, -INFINITY, INFINITY));
    compare(name + " to depth " + depth, "alphabeta", theirs, ours);
  }

  private static void whoWins(String name) {
    Listing listing = Games.named(name);
    Position start = listing.game().rules().start();
    AimaGame game = new AimaGame(listing, start, Integer.MAX_VALUE, true);
    Supplier<Double> theirs =
        () -> new AlphaBetaSearch<>(game).maxValue(game.getInitialState(), Side.FIRST, -1, 1);
    Supplier<Result> ours = () -> listing.newSolver().result(start, Job.NONE);
    agree(theirs.get(), Integer.signum(ours.get().compareTo(Result.DRAW)));
    compare(name + ", who wins", "Solver", theirs, ours);
  }

  private static Position choose(Listing listing, Position position, Limit limit) {
    var rules = listing.game().rules();
    var player = new AlphaBetaPlayer(rules, listing.evaluation(), limit, new SplittableRandom(1));
    return rules.after(position, ((Decision.Play) player.choose(position, Job.NONE)).move());
  }

  private static void agree(double theirs, double ours) {
    if (theirs != ours) {
      throw new IllegalStateException("aima-core finds " + theirs + " and Plyground " + ours);
    }
  }

  private static void compare(String job, String name, Supplier<?> theirs, Supplier<?> ours) {
    Timing peer = Bench.time(job + ": aima-core", () -> answer = theirs.get());
    Timing own = Bench.time(job + ": " + name, () -> answer = ours.get());
    System.out.printf(
        Locale.ROOT, "  aima-core takes %.1f times as long%n", peer.seconds() / own.seconds());
  }
}
