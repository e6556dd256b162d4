package org.plyground.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.plyground.game.BadInputException;
import org.plyground.game.Children;
import org.plyground.game.FinishedGame;
import org.plyground.game.Game;
import org.plyground.game.Player;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Rules;
import org.plyground.game.Side;
import org.plyground.game.Symmetry;

/**
 * A player that starts with no strategy and learns from finished games and its own dead ends.
 * Threads may share one, so a window can show it while it trains.
 */
public abstract class Learner implements Player {
  /** The ways to learn. */
  public enum Kind {
    ROTE,
    STEADY,
    MATCHBOX,
    MENACE;

    public boolean plays(Game game) {
      return this != MENACE || game.name().equals("tictactoe");
    }

    public boolean plays(Game game, Side side) {
      return plays(game) && (this != MENACE || side == Side.FIRST);
    }

    /** Throws {@link BadInputException} unless it {@link #plays} that side. */
    public void require(Game game, Side side) {
      if (!plays(game, side)) {
        throw new BadInputException(
            "menace plays only tictactoe as first player, not %s as %s player; use matchbox"
                .formatted(game.name(), side));
      }
    }

    /** Whether it keeps boxes of beads rather than a list of boards. */
    public boolean hasBoxes() {
      return this == MATCHBOX || this == MENACE;
    }

    /** A learner that knows nothing yet. */
    public Learner create(Game game, long seed) {
      require(game, Side.FIRST);
      return switch (this) {
        case ROTE -> new Rote(this, game, seed);
        case STEADY -> new Steady(game, seed);
        case MATCHBOX -> new Matchbox(game, seed);
        case MENACE -> new Menace(game, seed);
      };
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final Kind kind;
  private final Game game;
  private final Position start;
  final Rules rules;
  private final Symmetry symmetry;
  final SplittableRandom random;
  private final Children scratch = new Children();
  private final Children single = new Children();
  Memory memory;
  private volatile long changes;

  Learner(Kind kind, Game game, long seed) {
    this.kind = kind;
    this.game = game;
    rules = game.rules();
    start = rules.start();
    symmetry = rules.newSymmetry();
    random = new SplittableRandom(seed);
    memory = new Memory(seed);
  }

  public Kind kind() {
    return kind;
  }

  public Game game() {
    return game;
  }

  /** The seed that belongs to its memory. */
  public synchronized long seed() {
    return memory.seed;
  }

  /** How many boards it has listed, or how many boxes it has changed. */
  public synchronized int size() {
    return memory.boards.size();
  }

  /** A count that grows whenever the memory changes. */
  public long changes() {
    return changes;
  }

  /**
   * The moves that it might play, as a bit for each child; none if it would resign.
   *
   * @param reduced the position's children, each replaced by its symmetry's representative
   */
  public final synchronized long candidates(Position position, Children reduced) {
    return preferred(position, reduced, allowed(position, reduced));
  }

  /** The moves that it has learned not to play. */
  public final synchronized List<Integer> forbidden(Position position) {
    List<Integer> moves = new ArrayList<>();
    Children reduced = reduced(position);
    long allowed = allowed(position, reduced);
    for (int i = 0; i < reduced.count; i++) {
      if (!Choices.has(allowed, i)) {
        moves.add(reduced.move[i]);
      }
    }
    return moves;
  }

  /** Whether it has a move to make and has learned not to play any. */
  public final synchronized boolean knowsItIsLost(Position position) {
    Children reduced = reduced(position);
    return reduced.count > 0 && allowed(position, reduced) == 0;
  }

  /** Learns from a game in which it played one side throughout. */
  public final List<Lesson> learn(FinishedGame finished, Side side) {
    return learn(finished, side, 0);
  }

  /**
   * Learns from a game, and returns what was new. A board is judged by the rules and the memory,
   * never by the result on trust, so no history of undos or set-ups can make it list a false one.
   *
   * @param from the index of the first position that it met itself; earlier ones were set up
   */
  public abstract List<Lesson> learn(FinishedGame finished, Side side, int from);

  /** Learns at once from a dead end at the last position of a game that is still going on. */
  public synchronized Optional<Lesson> noticeDeadEnd(List<Position> line) {
    return Optional.empty();
  }

  /** One of its {@link #size} entries, in the order of learning. */
  public abstract Entry entry(int number);

  /** The numbers of its entries, sorted by move number and then in the order of learning. */
  public final synchronized int[] byMoveNumber() {
    return IntStream.range(0, size())
        .mapToLong(number -> (long) memory.moveNumber(number) << Integer.SIZE | number)
        .sorted()
        .mapToInt(key -> (int) key)
        .toArray();
  }

  /** Puts an entry back, as when a memory is read from a file. */
  public abstract void restore(Entry entry);

  /** The boards that it will not create, one for each symmetry class. */
  public abstract Boards avoided();

  /** A learner that knows what this one knows now. */
  public final synchronized Learner copy() {
    Learner copy = kind.create(game, memory.seed);
    copy.memory = memory.copy();
    return copy;
  }

  /** Takes on the changes that led from {@code base} to {@code theirs}, and their seed. */
  public final synchronized void merge(Learner base, Learner theirs) {
    memory = Memory.merge(base.memory, memory, theirs.memory);
    changed();
  }

  /** Empties the memory. The result puts it back, beside whatever was learned meanwhile. */
  public final synchronized Runnable forget() {
    Learner before = copy();
    memory = new Memory(memory.seed);
    changed();
    return () -> merge(kind.create(game, 0), before);
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // Only threads that hold the lock write it.
  final void changed() {
    changes++;
  }

  /** The children that it has not ruled out. */
  abstract long allowed(Position position, Children reduced);

  /** Its {@link #candidates}, given the children that it has not ruled out. */
  abstract long preferred(Position position, Children reduced, long allowed);

  /** As {@link Symmetry#canonical}, without a new buffer for each call. */
  final Position canonical(Position position) {
    single.count = 0;
    single.add(0, position.a(), position.b());
    symmetry.reduce(single);
    return new Position(single.a[0], single.b[0], position.toMove());
  }

  /** The children, reduced by symmetry, in a buffer that the next call overwrites. */
  final Children reduced(Position position) {
    rules.expand(position.a(), position.b(), scratch);
    symmetry.reduce(scratch);
    return scratch;
  }

  /** The index of the last board that a side created, if the rules say that it lost; else -1. */
  final int fatalBoard(FinishedGame finished, Side side) {
    Position last = finished.last();
    if (finished.outcome().resultFor(side) != Result.LOSS || reduced(last).count > 0) {
      return -1;
    }
    Result result = rules.ending(last.a(), last.b()).result();
    int end = finished.positions().size() - 1;
    if (last.toMove() == side) {
      return result == Result.LOSS ? end - 1 : -1;
    }
    return result == Result.WIN ? end : -1;
  }

  /** The number of the move that created a position of a line. */
  final int moveNumber(List<Position> line, int index) {
    return line.get(0).equals(start) ? index : Entry.SET_UP;
  }
}
