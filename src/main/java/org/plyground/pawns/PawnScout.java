package org.plyground.pawns;

import static org.plyground.pawns.Bitboards.turn;

import org.jspecify.annotations.Nullable;
import org.plyground.game.Children;
import org.plyground.game.Result;
import org.plyground.game.Symmetry;
import org.plyground.solve.Scout;

/** Ends races early, and asks the {@link Network} about everything else. */
final class PawnScout implements Scout {
  /** Loaded when the first search asks for it. OrderTuner, among the tests, makes the file. */
  private static final class Tuned {
    static final Network NETWORK = Network.load("order.weights");
  }

  private final int rows;
  private final Symmetry symmetry;
  private final int[] features = new int[PawnFeatures.MOST];

  PawnScout(PawnRules rules) {
    rows = rules.rows();
    symmetry = rules.newSymmetry();
  }

  @Override
  public void key(Children children) {
    symmetry.reduce(children);
  }

  @Override
  public @Nullable Result foresee(long mover, long other) {
    if (Race.won(mover, other, rows, true)) {
      return Result.WIN;
    }
    return Race.won(turn(other, rows), turn(mover, rows), rows, false) ? Result.LOSS : null;
  }

  @Override
  public int guess(long mover, long other) {
    return Tuned.NETWORK.guess(features, PawnFeatures.list(mover, other, rows, features));
  }
}
