package org.plyground.sitting;

import org.plyground.game.Outcome;
import org.plyground.game.Side;

/** The games that the players now in the first and second seats have won and drawn. */
public record Score(int first, int second, int draws) {
  public static final Score NONE = new Score(0, 0, 0);

  public int wins(Side side) {
    return side == Side.FIRST ? first : second;
  }

  Score plus(Outcome outcome) {
    return switch (outcome.resultFor(Side.FIRST)) {
      case WIN -> new Score(first + 1, second, draws);
      case LOSS -> new Score(first, second + 1, draws);
      case DRAW -> new Score(first, second, draws + 1);
    };
  }

  Score plus(Score other) {
    return new Score(first + other.first, second + other.second, draws + other.draws);
  }

  Score swapped() {
    return new Score(second, first, draws);
  }
}
