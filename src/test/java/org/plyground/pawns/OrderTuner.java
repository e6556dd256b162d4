package org.plyground.pawns;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.plyground.game.Children;
import org.plyground.game.Result;

/**
 * Makes the {@link Network}'s weights by temporal-difference learning in self-play.
 *
 * <p>A position's worth is near 1 when it is won with a small proof, near -1 when it is lost with a
 * small proof, and nearer 0 the larger the proof: the proof's size to the power of -1/32. A win
 * needs one move, so it is worth its best one. A loss must refute every move, so their sizes add
 * up.
 */
public final class OrderTuner {
  private static final Path WEIGHTS =
      Path.of("src/main/resources/org/plyground/pawns/order.weights");

  /** The other sizes are left to check the result on. */
  private static final List<PawnRules> BOARDS = List.of(
      new PawnRules(8, 8),
      new PawnRules(7, 8),
      new PawnRules(8, 6),
      new PawnRules(6, 8),
      new PawnRules(8, 8),
      new PawnRules(7, 6));

  private static final int GAMES = 8_000_000;
  private static final int UNITS = Network.UNITS;
  private static final double RATE = 1.5;
  private static final double EVIDENT = 0.95;
  private static final double DISCOUNT = 0.985;
  private static final double EXPLORATION = 0.25;

  private final SplittableRandom random = new SplittableRandom(1);
  private final Network network = new Network(PawnFeatures.COUNT);
  private final float[] exact = new float[PawnFeatures.COUNT * UNITS];
  private final byte[] rounded = new byte[exact.length];
  private final boolean[] met = new boolean[PawnFeatures.COUNT];
  private final float[] hidden = new float[UNITS];
  private final int[] features = new int[PawnFeatures.MOST];
  private final Children children = new Children();
  private long updates;

  public static void main(String[] args) throws IOException {
    OrderTuner tuner = new OrderTuner();
    for (int game = 0; game < GAMES; game++) {
      tuner.play(BOARDS.get(game % BOARDS.size()), RATE * (1.01 - (double) game / GAMES));
    }
    Files.write(WEIGHTS, tuner.rounded);
  }

  private void play(PawnRules rules, double rate) {
    PawnScout scout = new PawnScout(rules);
    long a = rules.start().a();
    long b = rules.start().b();
    while (true) {
      boolean won = keepOpenMoves(rules, scout, a, b);
      if (won || children.count == 0) {
        learn(PawnFeatures.list(a, b, rules.rows(), features), won ? EVIDENT : -EVIDENT, rate);
        return;
      }
      int best = 0;
      double most = -1;
      double size = 0;
      for (int i = 0; i < children.count; i++) {
        double reply =
            worth(PawnFeatures.list(children.a[i], children.b[i], rules.rows(), features));
        size += proofSize(reply);
        best = -reply > most ? i : best;
        most = Math.max(most, -reply);
      }
      double target = DISCOUNT * (most >= 0 ? most : -Math.pow(size, -1.0 / 32));
      learn(PawnFeatures.list(a, b, rules.rows(), features), target, rate);
      // A search tries all of the loser's moves, so the loser strays more often.
      boolean strays = random.nextDouble() < (most < 0 ? 2 : 1) * EXPLORATION;
      int next = strays ? random.nextInt(children.count) : best;
      a = children.a[next];
      b = children.b[next];
    }
  }

  /** Lists the moves that a search would enter, or returns true if one evidently wins. */
  private boolean keepOpenMoves(PawnRules rules, PawnScout scout, long a, long b) {
    rules.expand(a, b, children);
    int count = children.count;
    children.count = 0;
    for (int i = 0; i < count; i++) {
      Result reply = rules.over(children.a[i], children.b[i])
          ? Result.LOSS
          : scout.foresee(children.a[i], children.b[i]);
      if (reply == Result.LOSS) {
        return true;
      }
      if (reply == null) {
        children.add(0, children.a[i], children.b[i]);
      }
    }
    return false;
  }

  private static double proofSize(double worth) {
    double size = 1 / Math.max(0.002, worth);
    for (int power = 1; power < 32; power *= 2) {
      size *= size;
    }
    return size;
  }

  private double worth(int count) {
    double guess = network.guess(features, count) / 300.0;
    return guess / Math.sqrt(1 + guess * guess);
  }

  /**
   * One step of gradient descent. The error is that of the rounded weights, which are what is used.
   */
  private void learn(int count, double target, double rate) {
    float step = (float) (rate * (target - worth(count)));
    Arrays.fill(hidden, 0);
    for (int i = 0; i < count; i++) {
      int row = rowOf(features[i]);
      for (int unit = 0; unit < UNITS; unit++) {
        hidden[unit] += exact[row + unit];
      }
    }
    for (int unit = 0; unit < UNITS; unit++) {
      hidden[unit] = hidden[unit] <= 0 ? 0 : unit < UNITS / 2 ? step : -step;
    }
    for (int i = 0; i < count; i++) {
      int row = features[i] * UNITS;
      for (int unit = 0; unit < UNITS; unit++) {
        exact[row + unit] += hidden[unit];
      }
      // Steps are small, so rounding now and then is enough.
      if (++updates % 7 == 0) {
        round(features[i]);
      }
    }
  }

  private void round(int feature) {
    for (int i = feature * UNITS; i < (feature + 1) * UNITS; i++) {
      rounded[i] = (byte) Math.max(-127, Math.min(127, Math.round(exact[i])));
    }
    network.copyRow(feature, rounded);
  }

  /** Rows get their random start when first met, so those of impossible features stay zero. */
  private int rowOf(int feature) {
    for (int unit = 0; !met[feature] && unit < UNITS; unit++) {
      exact[feature * UNITS + unit] = (float) random.nextDouble(-3, 3);
    }
    met[feature] = true;
    return feature * UNITS;
  }
}
