package org.plyground.learn;

import java.util.List;
import org.plyground.game.FinishedGame;
import org.plyground.game.Game;
import org.plyground.game.Position;
import org.plyground.game.Side;
import org.plyground.learn.Lesson.Reason;

/**
 * Martin Gardner's machine: one bead a move. A loss takes the last bead that was drawn away, and so
 * does resigning at an empty box. A win or a draw changes nothing.
 */
final class Matchbox extends BeadMachine {
  Matchbox(Game game, long seed) {
    super(Kind.MATCHBOX, game, seed);
  }

  @Override
  int firstBeads(int moves) {
    return 1;
  }

  @Override
  public synchronized List<Lesson> learn(FinishedGame finished, Side side, int from) {
    List<Position> line = finished.positions();
    boolean emptyBox = finished.last().toMove() == side && knowsItIsLost(finished.last());
    int board = emptyBox ? line.size() - 2 : fatalBoard(finished, side);
    return board > 0 && reward(line, board, -1)
        ? List.of(new Lesson(line.get(board), emptyBox ? Reason.EMPTY_BOX : Reason.LAST_BEAD))
        : List.of();
  }
}
