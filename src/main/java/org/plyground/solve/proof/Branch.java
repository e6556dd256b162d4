package org.plyground.solve.proof;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.plyground.game.Layout.Span;
import org.plyground.game.Position;
import org.plyground.game.Result;

/**
 * A position in a strategy, with the move that led to it. Two ways to one position are two
 * branches, so keep them in maps by identity.
 *
 * @param moves the move, then those that are merged with it; none at the root
 * @param result the result for the side that follows the strategy
 * @param plies how long a won game still lasts, where that is known
 * @param over whether the game has ended
 */
public record Branch(
    Position position,
    List<String> moves,
    Optional<Span> span,
    Result result,
    OptionalInt plies,
    boolean over) {}
