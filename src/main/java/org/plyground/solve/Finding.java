package org.plyground.solve;

import java.util.Optional;
import org.plyground.game.Position;
import org.plyground.game.Side;

/** An unfinished position with its proved winner, or with none if a long proof of it has begun. */
public record Finding(Position position, Optional<Side> winner) {}
