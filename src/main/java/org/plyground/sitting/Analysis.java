package org.plyground.sitting;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.plyground.catalog.Listing;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Rules;
import org.plyground.solve.Solver;

/** The solver's answers for hints and review, as far as a person would wait for them. */
public final class Analysis {
  /** In positions that can be reached. A proof needs only a small share of them. */
  private static final double MOST_FOR_RESULTS = 1e10;

  private final Listing listing;
  private @Nullable Solver solver;

  public Analysis(Listing listing) {
    this.listing = listing;
  }

  public Game game() {
    return listing.game();
  }

  public synchronized Solver solver() {
    if (solver == null) {
      solver = listing.newSolver();
    }
    return solver;
  }

  /** Whether an exact answer can be expected. A game that starts too large comes within reach. */
  public boolean reaches(Position position) {
    return solver().estimate(position) <= MOST_FOR_RESULTS;
  }

  /** Solves a small game ahead of the first question about it. */
  public void prepare(Job job) {
    Position start = game().rules().start();
    if (solver().isSmall(start)) {
      solver().tabulate(start, job);
    }
  }

  /** The verdict for the side to move. */
  Verdict verdict(Position position, Job job) {
    return solver().isSmall(position)
        ? Verdict.of(solver().value(position, job))
        : new Verdict(solver().result(position, job), OptionalInt.empty());
  }

  /** The verdict on each legal move for the side that makes it, that move counted. */
  public Map<Integer, Verdict> moves(Position position, Job job) {
    Rules rules = listing.game().rules();
    boolean countable = solver().isSmall(position);
    if (countable) {
      solver().tabulate(position, job);
    }
    Map<Integer, Verdict> verdicts = new LinkedHashMap<>();
    for (int move : rules.moves(position)) {
      Position child = rules.after(position, move);
      verdicts.put(
          move,
          countable
              ? Verdict.of(solver().value(child, job).before())
              : new Verdict(solver().result(child, job).opposite(), OptionalInt.empty()));
    }
    return verdicts;
  }
}
