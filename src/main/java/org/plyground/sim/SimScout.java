package org.plyground.sim;

import org.jspecify.annotations.Nullable;
import org.plyground.game.Children;
import org.plyground.game.Result;
import org.plyground.game.Symmetry;
import org.plyground.solve.Scout;

/** Where Sim has no draw, whoever first runs out of safe lines loses. This scout counts them. */
final class SimScout implements Scout {
  /** What each term of a guess counts for. WeightTuner, among the tests, finds them. */
  static final int[] TUNED = {134, -83, -6, 0, 14, 61};

  private final SimRules rules;
  private final int[] weights;
  private final Symmetry symmetry;
  private final Colour mover;
  private final Colour other;

  SimScout(SimRules rules, int[] weights) {
    this.weights = weights;
    this.rules = rules;
    symmetry = rules.newSymmetry();
    mover = new Colour(rules.dots());
    other = new Colour(rules.dots());
  }

  @Override
  public void key(Children children) {
    symmetry.reduce(children);
  }

  @Override
  public @Nullable Result foresee(long a, long b) {
    load(a, b);
    if (Long.bitCount(mover.safe()) > Long.bitCount(other.safe())) {
      return outlasts(mover, other, true) ? Result.WIN : null;
    }
    return outlasts(other, mover, false) ? Result.LOSS : null;
  }

  /**
   * The proven rule. A side plans a set of lines that it can draw all together, and takes first
   * those that the enemy could take too, so it gets its half of them. The enemy gets the other half
   * and at most so many lines outside the plan. Moving first, a side needs one line more than the
   * enemy; moving second, as many.
   */
  private static boolean outlasts(Colour own, Colour enemy, boolean movesFirst) {
    long plan = own.plan(~enemy.safe());
    int reserved = Long.bitCount(plan & ~enemy.safe());
    int odd = Long.bitCount(plan & enemy.safe()) & 1;
    return reserved + (movesFirst ? odd - 1 : -odd) >= enemy.most(~plan);
  }

  /**
   * Safe lines count most. The terms for dots favour stars and untouched dots, whose many
   * symmetries make more positions the same.
   */
  @Override
  public int guess(long a, long b) {
    load(a, b);
    int guess = weights[0] * Long.bitCount(mover.safe()) + weights[1] * Long.bitCount(other.safe());
    for (int dot = 0; dot < rules.dots(); dot++) {
      int own = mover.degree(dot);
      int theirs = other.degree(dot);
      guess += (weights[2] * theirs + weights[3] * own) * theirs
          + weights[4] * Integer.signum(own + theirs)
          + weights[5] * Integer.signum(theirs);
    }
    return guess;
  }

  private void load(long a, long b) {
    long free = rules.free(a, b);
    mover.load(a, free);
    other.load(b, free);
  }
}
