package org.plyground.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.plyground.game.Children;
import org.plyground.game.Decision;
import org.plyground.game.FinishedGame;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Side;
import org.plyground.learn.Lesson.Reason;

/**
 * Keeps a list of boards not to create, and picks at random among the other moves.
 *
 * <p>Every listed board is lost, by induction: either the opponent won from it at once, or one of
 * the opponent's replies leaves only listed boards to create.
 */
class Rote extends Learner {
  Rote(Kind kind, Game game, long seed) {
    super(kind, game, seed);
  }

  @Override
  public final synchronized Decision choose(Position position, Job job) {
    Children reduced = reduced(position);
    long candidates = preferred(position, reduced, allowed(position, reduced));
    return new Decision.Play(reduced.move[Choices.any(candidates, random)]);
  }

  @Override
  final long allowed(Position position, Children reduced) {
    Side next = position.toMove().other();
    long allowed = 0;
    for (int i = 0; i < reduced.count; i++) {
      allowed |= memory.boards.numberOf(reduced.a[i], reduced.b[i], next) < 0 ? 1L << i : 0;
    }
    return allowed;
  }

  /** At a dead end it plays on, with any move. */
  @Override
  long preferred(Position position, Children reduced, long allowed) {
    return allowed != 0 ? allowed : Choices.all(reduced);
  }

  @Override
  public final synchronized List<Lesson> learn(FinishedGame finished, Side side, int from) {
    List<Lesson> lessons = new ArrayList<>(0);
    List<Position> line = finished.positions();
    // In the order of play, so that it notices just the dead ends that it met. The move that it
    // made rules most positions out at the cost of one look-up.
    for (int i = Math.max(from, 1); i < line.size(); i++) {
      if (line.get(i).toMove() == side
          && (i == line.size() - 1 || isListed(line.get(i + 1)))
          && knowsItIsLost(line.get(i))) {
        list(line, i - 1, Reason.DEAD_END).ifPresent(lessons::add);
      }
    }
    list(line, fatalBoard(finished, side), Reason.LOST).ifPresent(lessons::add);
    return lessons;
  }

  @Override
  public final synchronized Optional<Lesson> noticeDeadEnd(List<Position> line) {
    int last = line.size() - 1;
    return knowsItIsLost(line.get(last)) ? list(line, last - 1, Reason.DEAD_END) : Optional.empty();
  }

  private boolean isListed(Position board) {
    return memory.boards.numberOf(canonical(board)) >= 0;
  }

  /** Lists a board of a line. The first one was given, not created, so it is never listed. */
  private Optional<Lesson> list(List<Position> line, int index, Reason reason) {
    if (index < 1 || !memory.add(canonical(line.get(index)), moveNumber(line, index))) {
      return Optional.empty();
    }
    changed();
    return Optional.of(new Lesson(line.get(index), reason));
  }

  @Override
  public final synchronized Entry entry(int number) {
    return new Entry(memory.moveNumber(number), memory.boards.get(number), List.of());
  }

  @Override
  public final synchronized void restore(Entry entry) {
    memory.add(canonical(entry.board()), entry.moveNumber());
    changed();
  }

  @Override
  public final synchronized Boards avoided() {
    return memory.boards.copy();
  }
}
