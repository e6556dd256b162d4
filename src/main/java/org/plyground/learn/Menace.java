package org.plyground.learn;

import java.util.List;
import org.plyground.game.FinishedGame;
import org.plyground.game.Game;
import org.plyground.game.Position;
import org.plyground.game.Side;
import org.plyground.learn.Lesson.Reason;

/**
 * Donald Michie's machine, which opens at tic-tac-toe. Every move of a game shares in its result,
 * so unlike the other learners it can lose the beads of a good move.
 */
final class Menace extends BeadMachine {
  Menace(Game game, long seed) {
    super(Kind.MENACE, game, seed);
  }

  /** 4, 3, 2 and 1 on its four turns, which have 9, 7, 5 and 3 empty squares. */
  @Override
  int firstBeads(int moves) {
    return Math.max(1, moves / 2);
  }

  /** The last move is forced. */
  @Override
  boolean hasBox(int moves) {
    return moves > 1;
  }

  @Override
  public synchronized List<Lesson> learn(FinishedGame finished, Side side, int from) {
    kind().require(game(), side);
    int beads = switch (finished.outcome().resultFor(side)) {
      case WIN -> 3;
      case DRAW -> 1;
      case LOSS -> -1;
    };
    List<Lesson> last = List.of();
    List<Position> line = finished.positions();
    for (int i = from + 1; i < line.size(); i++) {
      if (line.get(i - 1).toMove() == side && reward(line, i, beads)) {
        last = List.of(new Lesson(line.get(i), beads < 0 ? Reason.PUNISHED : Reason.REWARDED));
      }
    }
    return last;
  }
}
