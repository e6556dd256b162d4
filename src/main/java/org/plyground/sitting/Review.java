package org.plyground.sitting;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.plyground.game.Job;
import org.plyground.game.Position;

/**
 * A game, judged by the solver.
 *
 * @param verdicts for the side to move, in each position that is within reach
 * @param mistake the last move that threw away a better result than its side got
 */
public record Review(Line line, Map<Position, Verdict> verdicts, Optional<Mistake> mistake) {

  /**
   * A move that made its side's result worse.
   *
   * @param index its place in the line
   * @param better the best move there
   * @param missed what that would have brought
   */
  public record Mistake(int index, int better, Verdict missed) {}

  public static Review of(Line line, Analysis analysis, Job job) {
    // One table from the earliest position serves all the later ones.
    line.positions().stream()
        .filter(analysis.solver()::isSmall)
        .findFirst()
        .ifPresent(root -> analysis.solver().tabulate(root, job));
    Map<Position, Verdict> verdicts = new HashMap<>();
    Optional<Mistake> mistake = Optional.empty();
    Verdict next = analysis.reaches(line.last()) ? analysis.verdict(line.last(), job) : null;
    for (int i = line.length(); next != null; i--) {
      verdicts.put(line.position(i), next);
      if (i == 0 || !analysis.reaches(line.position(i - 1))) {
        break;
      }
      Position before = line.position(i - 1);
      Verdict verdict = analysis.verdict(before, job);
      boolean regretted = line.outcome()
          .filter(outcome -> outcome.resultFor(before.toMove()).compareTo(verdict.result()) < 0)
          .isPresent();
      if (mistake.isEmpty() && regretted && next.result().opposite() != verdict.result()) {
        Map.Entry<Integer, Verdict> best = Collections.max(
            analysis.moves(before, job).entrySet(), Map.Entry.comparingByValue(Verdict.MERIT));
        mistake = Optional.of(new Mistake(i - 1, best.getKey(), best.getValue()));
      }
      next = verdict;
    }
    return new Review(line, verdicts, mistake);
  }

  /** Whether every position was within reach. */
  boolean complete() {
    return verdicts.size() == line.positions().size();
  }
}
