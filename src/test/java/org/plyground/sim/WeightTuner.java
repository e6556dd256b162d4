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
 * Finds {@link SimScout#TUNED}: random steps that are kept when they shrink the proof, first for 8
 * dots and then for 9.
 */
public final class WeightTuner {
  private record Trial(Rules rules, Scout newScout) implements Hints {
    @Override
    public boolean canDraw() {
      return false;
    }
  }

  public static void main(String[] args) {
    Random random = new Random(1);
    int[] rough = tune(new int[] {100, -100, 0, 0, 0, 0}, new SimRules(8), 400, random);
    tune(rough, new SimRules(9), 80, random);
  }

  private static int[] tune(int[] start, SimRules rules, int steps, Random random) {
    int[] best = start;
    long fewest = nodes(rules, best, Long.MAX_VALUE);
    for (int step = 0; step < steps; step++) {
      int[] weights = best.clone();
      for (int changes = 1 + random.nextInt(2); changes > 0; changes--) {
        weights[random.nextInt(weights.length)] +=
            (int) (random.nextGaussian() * (random.nextBoolean() ? 30 : 4));
      }
      long nodes = nodes(rules, weights, fewest);
      if (nodes < fewest) {
        best = weights;
        fewest = nodes;
        System.out.println(rules.dots() + " dots: " + Arrays.toString(best) + " " + fewest);
      }
    }
    return best;
  }

  private static long nodes(SimRules rules, int[] weights, long enough) {
    Solver solver =
        new Solver(new Trial(rules, new SimScout(rules, weights)), new Resources(1, 1 << 28));
    try {
      solver.result(rules.start(), () -> solver.nodes() > enough);
      return solver.nodes();
    } catch (CancellationException worse) {
      return enough;
    }
  }
}
