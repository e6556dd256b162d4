package org.plyground.solve;

import org.plyground.game.Position;
import org.plyground.game.Side;

/** An unfinished position whose winner has been proved. */
public record Finding(Position position, Side winner) {}
