package org.plyground.train;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.plyground.game.Children;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Rules;
import org.plyground.game.Side;
import org.plyground.game.Symmetry;
import org.plyground.learn.Boards;
import org.plyground.learn.Choices;
import org.plyground.learn.Learner;
import org.plyground.solve.Solver;

/**
 * A depth-first walk through every position that a learner can reach with its present memory, once
 * for each symmetry class. At each of the learner's turns it is handed to a visitor, which may ask
 * about the position that it stands on, and may teach the learner before it goes deeper.
 */
final class Walk {
  /** The moves that the learner's opponent might play, as {@link Choices}. */
  @FunctionalInterface
  interface Opponent {
    Opponent ANY = (position, children, job) -> Choices.all(children);

    long candidates(Position position, Children children, Job job);
  }

  /** The children of one position of the line, as they are and reduced by symmetry. */
  private record Level(Children real, Children reduced) {}

  private final Learner learner;
  private final Side side;
  private final Solver solver;
  private final Opponent opponent;
  private final Job job;
  private final Rules rules;
  private final Symmetry symmetry;
  private final Boards seen = new Boards();
  private final List<Level> levels = new ArrayList<>();
  private final List<Position> line = new ArrayList<>();
  private final List<Integer> moves = new ArrayList<>();

  /** Positions, not lost for the learner, that are not walked through twice; null if all are. */
  private @Nullable Boards walked;

  // What is known of the learner's position at the end of the line.
  private boolean lost;
  private long candidates;
  private long changesAtCandidates;

  Walk(Proof proof, Opponent opponent, Job job) {
    learner = proof.learner();
    side = proof.side();
    solver = proof.solver();
    this.opponent = opponent;
    this.job = job;
    rules = learner.game().rules();
    symmetry = rules.newSymmetry();
  }

  /** Walks until the visitor accepts a position, and stays there; false if it accepts none. */
  boolean find(Predicate<Walk> visitor) {
    seen.clear();
    line.clear();
    moves.clear();
    line.add(rules.start());
    return visit(symmetry.canonical(rules.start()), visitor);
  }

  /** Walks everywhere, and counts the positions that the visitor accepts. */
  long count(Predicate<Walk> visitor) {
    long[] count = {0};
    find(here -> {
      count[0] += visitor.test(here) ? 1 : 0;
      return false;
    });
    return count[0];
  }

  /**
   * From now on, walks pass only once through a position that is not lost. Once the gaps behind it
   * are closed, only such positions lie there, and no later lesson changes a move in them.
   */
  void skipSettled() {
    walked = new Boards();
  }

  /** Whether the learner, which may have learned since, could still play the line. */
  boolean isOpen() {
    for (int depth = 0; depth < moves.size(); depth++) {
      Level level = levels.get(depth);
      if (line.get(depth).toMove() == side) {
        int i = 0;
        while (level.real.move[i] != moves.get(depth)) {
          i++;
        }
        if (!Choices.has(learner.candidates(line.get(depth), level.reduced), i)) {
          return false;
        }
      }
    }
    return true;
  }

  /** The positions from the start to here. */
  List<Position> line() {
    return line;
  }

  List<Integer> moves() {
    return moves;
  }

  Children children() {
    return levels.get(moves.size()).real;
  }

  /** The losing moves that the learner might play here. */
  long mistakes() {
    long losing = 0;
    for (long rest = candidates(); rest != 0; rest &= rest - 1) {
      Position child = children().position(Long.numberOfTrailingZeros(rest), side);
      losing |= solver.result(child, job) == Result.WIN ? rest & -rest : 0;
    }
    return losing;
  }

  /** Whether the learner is not lost here, yet might play a losing move or resign. */
  boolean isGap() {
    return !lost && (candidates() == 0 || mistakes() != 0);
  }

  /**
   * Whether a game through here can teach the learner something. After a losing move that it has
   * not ruled out, the quickest win always does. A needless resignation costs the beads before it.
   */
  boolean holdsLesson() {
    return candidates() == 0
        ? !lost && moves.size() > 1
        : mistakes() != 0 && !learner.knowsItIsLost(position());
  }

  private Position position() {
    return line.get(moves.size());
  }

  /** The learner's moves here, worked out again only if it has learned something since. */
  private long candidates() {
    long changes = learner.changes();
    if (changes != changesAtCandidates) {
      changesAtCandidates = changes;
      candidates = learner.candidates(position(), levels.get(moves.size()).reduced);
    }
    return candidates;
  }

  /** Walks on from an unfinished position that it has not seen. */
  private boolean visit(Position canonical, Predicate<Walk> visitor) {
    job.check();
    Position position = position();
    Level level = expand(position);
    Side mover = position.toMove();
    if (mover == side) {
      lost = solver.result(canonical, job) == Result.LOSS;
      changesAtCandidates = -1;
      if (visitor.test(this)) {
        return true;
      }
      if (walked != null && !lost && !walked.add(canonical)) {
        return false;
      }
    }
    long next = mover == side ? candidates() : opponent.candidates(position, level.real, job);
    for (next = unseen(next, level.reduced, mover.other()); next != 0; next &= next - 1) {
      int i = Long.numberOfTrailingZeros(next);
      Position child = level.reduced.position(i, mover);
      if (seen.add(child)) {
        line.add(level.real.position(i, mover));
        moves.add(level.real.move[i]);
        if (visit(child, visitor)) {
          return true;
        }
        line.remove(line.size() - 1);
        moves.remove(moves.size() - 1);
      }
    }
    return false;
  }

  /** Sifts all the children in one go, so that their waits for main memory overlap. */
  private long unseen(long choices, Children reduced, Side toMove) {
    long unseen = 0;
    for (long rest = choices; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      if (!rules.over(reduced.a[i], reduced.b[i])
          && seen.numberOf(reduced.a[i], reduced.b[i], toMove) < 0) {
        unseen |= 1L << i;
      }
    }
    return unseen;
  }

  private Level expand(Position position) {
    if (levels.size() == moves.size()) {
      levels.add(new Level(new Children(), new Children()));
    }
    Level level = levels.get(moves.size());
    rules.expand(position.a(), position.b(), level.real);
    level.reduced.count = 0;
    for (int i = 0; i < level.real.count; i++) {
      level.reduced.add(level.real.move[i], level.real.a[i], level.real.b[i]);
    }
    symmetry.reduce(level.reduced);
    return level;
  }
}
