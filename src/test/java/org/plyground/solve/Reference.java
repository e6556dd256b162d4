package org.plyground.solve;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.plyground.game.Game;
import org.plyground.game.Grid;
import org.plyground.game.Layout.Mark;
import org.plyground.game.Position;
import org.plyground.game.Rules;
import org.plyground.game.Side;

/** Minimax with a memo and nothing else: no symmetry, no hints, no threads. */
final class Reference {
  private final Rules rules;
  private final Map<Position, Value> values = new HashMap<>();

  Reference(Rules rules) {
    this.rules = rules;
  }

  Value value(Position position) {
    Value best = values.get(position);
    if (best == null) {
      for (Position child : rules.successors(position)) {
        Value value = value(child).before();
        best = best == null || value.compareTo(best) > 0 ? value : best;
      }
      best = best != null
          ? best
          : new Value(rules.ending(position.a(), position.b()).result(), 0);
      values.put(position, best);
    }
    return best;
  }

  /** Every position that has been met so far. */
  Map<Position, Value> all() {
    return values;
  }

  /** The position after up to so many random moves that do not end the game. */
  static Position wander(Rules rules, int plies, Random random) {
    Position position = rules.start();
    for (int ply = 0; ply < plies; ply++) {
      List<Position> open = rules.successors(position).stream()
          .filter(child -> rules.outcome(child).isEmpty())
          .toList();
      if (open.isEmpty()) {
        break;
      }
      position = open.get(random.nextInt(open.size()));
    }
    return position;
  }

  /** Pawns dropped anywhere short of their far rows, mostly where play cannot put them. */
  static Position scatter(Game game, int pawnsEach, Random random) {
    int columns = (int) game.layout().width();
    int squares = game.layout().spots().size();
    Map<Integer, Mark> marks = new HashMap<>();
    while (marks.size() < 2 * pawnsEach) {
      Side side = Side.values()[marks.size() % 2];
      int square = random.nextInt(squares - columns) + side.ordinal() * columns;
      marks.putIfAbsent(square, Grid.piece(side, square));
    }
    return game.layout()
        .position(new ArrayList<>(marks.values()), Side.values()[random.nextInt(2)]);
  }
}
