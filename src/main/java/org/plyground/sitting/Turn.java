package org.plyground.sitting;

import org.plyground.game.Decision;
import org.plyground.game.Job;
import org.plyground.game.Player;
import org.plyground.game.Position;

/**
 * A request for a program's move. Its answer counts only while nothing at the board has changed.
 */
public final class Turn {
  private final Player player;
  private final Position position;

  Turn(Player player, Position position) {
    this.player = player;
    this.position = position;
  }

  /** May be slow, and may be called from any thread. */
  public Decision think(Job job) {
    return player.choose(position, job);
  }
}
