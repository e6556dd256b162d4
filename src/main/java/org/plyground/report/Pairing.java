package org.plyground.report;

import java.util.List;
import org.plyground.learn.Learner;
import org.plyground.train.Trainer;
import org.plyground.train.Verdict;

/** How one learner did with one trainer, in a run for each seed. */
public record Pairing(Learner.Kind learner, Trainer trainer, List<Verdict> runs) {
  /** How many of the runs ended with no gap. */
  public long perfect() {
    return runs.stream().filter(Verdict::perfect).count();
  }

  public Spread games() {
    return Spread.of(runs.stream().mapToLong(Verdict::games));
  }

  public Spread boards() {
    return Spread.of(runs.stream().mapToLong(Verdict::boards));
  }

  public Spread gaps() {
    return Spread.of(runs.stream().mapToLong(run -> run.gaps().orElseThrow()));
  }

  /** Why the runs that are not perfect ended; empty if all are. */
  public String shortfall() {
    boolean limit = runs.stream().anyMatch(run -> run.end() == Verdict.End.GAME_LIMIT);
    boolean exhausted =
        runs.stream().anyMatch(run -> !run.perfect() && run.end() != Verdict.End.GAME_LIMIT);
    return (limit ? "game limit" : "")
        + (limit && exhausted ? " or " : "")
        + (exhausted ? "taught all it can" : "");
  }
}
