package org.plyground.game;

import java.util.Optional;

/** How a game ends for one player, from worst to best. */
public enum Result {
  LOSS,
  DRAW,
  WIN;

  /** The same end, as the opponent sees it. */
  public Result opposite() {
    return this == WIN ? LOSS : this == LOSS ? WIN : DRAW;
  }

  /** The winner when this is the result for {@code side}; empty for a draw. */
  public Optional<Side> winner(Side side) {
    return this == DRAW ? Optional.empty() : Optional.of(this == WIN ? side : side.other());
  }
}
