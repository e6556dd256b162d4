package org.plyground.sim;

import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CancellationException;
import org.plyground.game.Rules;
import org.plyground.solve.Hints;
import org.plyground.solve.Resources;
import org.plyground.solve.Scout;
import org.plyground.solve.Solver;

/**
 * Finds {@link SimScout#TUNED}: random steps that are kept when they shrink the proof for 8 dots.
 */
public final class WeightTuner {
  private static final SimRules RULES = new SimRules(8);
  private static final int STEPS = 400;

  private record Trial(Rules rules, Scout newScout) implements Hints {
    @Override
    public boolean canDraw() {
      return false;
    }
  }

  public static void main(String[] args) {
    Random random = new Random(1);
    int[] best = {100, -100, 0, 0, 0, 0};
    long fewest = nodes(best, Long.MAX_VALUE);
    for (int step = 0; step < STEPS; step++) {
      int[] weights = best.clone();
      for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
        weights[random.nextInt(weights.length)] +=
            (int) (random.nextGaussian() * (random.nextBoolean() ? 30 : 4));
      }
      long nodes = nodes(weights, fewest);
      if (nodes < fewest) {
        best = weights;
        fewest = nodes;
        System.out.println(Arrays.toString(best) + " " + fewest + " nodes");
      }
    }
  }

  private static long nodes(int[] weights, long enough) {
    Solver solver =
        new Solver(new Trial(RULES, new SimScout(RULES, weights)), new Resources(1, 1 << 28));
    try {
      solver.result(RULES.start(), () -> solver.nodes() > enough);
      return solver.nodes();
    } catch (CancellationException worse) {
      return enough;
    }
  }
}
