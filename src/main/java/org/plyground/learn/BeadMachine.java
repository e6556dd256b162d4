package org.plyground.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.plyground.game.BadInputException;
import org.plyground.game.Children;
import org.plyground.game.Decision;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Side;

/**
 * A box for each position, up to symmetry, with beads for each move that differs. It draws a bead
 * to move, and resigns at an empty box. Only boxes that have changed take up memory.
 */
public abstract class BeadMachine extends Learner {
  /** The most beads that a move can have. */
  public static final int MOST_BEADS = 100_000_000;

  private static final int MOST_SHOWN = 5000;

  /** For each child, the place of its symmetry class among the children's, by their words. */
  private final int[] place = new int[Children.MOST];

  BeadMachine(Kind kind, Game game, long seed) {
    super(kind, game, seed);
  }

  /** The beads that each move starts with, in a position that has so many legal moves. */
  abstract int firstBeads(int moves);

  /** Whether a position with so many legal moves has a box. */
  boolean hasBox(int moves) {
    return moves > 0;
  }

  @Override
  public final synchronized Decision choose(Position position, Job job) {
    kind().require(game(), position.toMove());
    List<Entry.Beads> box = beads(position);
    long total = box.stream().mapToLong(Entry.Beads::count).sum();
    long bead = total == 0 ? 0 : random.nextLong(total);
    for (Entry.Beads beads : box) {
      bead -= beads.count();
      if (bead < 0) {
        return new Decision.Play(beads.move());
      }
    }
    return new Decision.Resign();
  }

  @Override
  final long allowed(Position position, Children reduced) {
    int[] gains = memory.gains(canonical(position));
    sort(reduced);
    long allowed = 0;
    for (int i = 0; i < reduced.count; i++) {
      allowed |= count(reduced, gains, i) > 0 ? 1L << i : 0;
    }
    return allowed;
  }

  @Override
  final long preferred(Position position, Children reduced, long allowed) {
    return allowed;
  }

  @Override
  public final synchronized Entry entry(int number) {
    Position box = memory.boards.get(number);
    return new Entry(memory.moveNumber(number), box, beads(box));
  }

  @Override
  public final synchronized void restore(Entry entry) {
    if (!hasBox(reduced(entry.board()).count)) {
      throw new BadInputException("this position has no box");
    }
    for (Entry.Beads beads : entry.beads()) {
      Position after = rules.after(entry.board(), beads.move());
      set(entry.board(), after, entry.moveNumber(), unused -> beads.count());
    }
  }

  @Override
  public final synchronized Boards avoided() {
    Boards avoided = new Boards();
    for (int number = 0; number < size(); number++) {
      Position box = memory.boards.get(number);
      forbidden(box).forEach(move -> avoided.add(canonical(rules.after(box, move))));
    }
    return avoided;
  }

  /** Every box of the machine for one side, changed or not; empty if they are too many to show. */
  public final Optional<List<Entry>> allBoxes(Side side) {
    Learner frozen = copy();
    List<Entry> boxes = new ArrayList<>();
    Boards seen = new Boards();
    seen.add(frozen.canonical(rules.start()));
    int moveNumber = 1;
    for (int number = 0, levelEnd = 1; number < seen.size(); number++) {
      if (number == levelEnd) {
        moveNumber++;
        levelEnd = seen.size();
      }
      Position position = seen.get(number);
      Children reduced = frozen.reduced(position);
      for (int i = 0; i < reduced.count; i++) {
        seen.add(reduced.position(i, position.toMove()));
      }
      if (position.toMove() == side && hasBox(reduced.count)) {
        boxes.add(new Entry(moveNumber, position, ((BeadMachine) frozen).beads(position)));
      }
      if (boxes.size() > MOST_SHOWN) {
        return Optional.empty();
      }
    }
    return Optional.of(boxes);
  }

  /** Changes the beads of the move that created a position of a line; says whether they did. */
  final boolean reward(List<Position> line, int index, int beads) {
    return set(line.get(index - 1), line.get(index), moveNumber(line, index), old -> old + beads);
  }

  private boolean set(Position box, Position after, int moveNumber, IntUnaryOperator change) {
    Position key = canonical(box);
    Position child = canonical(after);
    Children reduced = reduced(box);
    int different = Long.bitCount(sort(reduced));
    int i = 0;
    while (reduced.a[i] != child.a() || reduced.b[i] != child.b()) {
      i++;
    }
    int old = count(reduced, memory.gains(key), i);
    int count = Math.max(0, Math.min(MOST_BEADS, change.applyAsInt(old)));
    if (count == old || !hasBox(reduced.count)) {
      return false;
    }
    memory.openBox(key, moveNumber, different)[place[i]] = count - firstBeads(reduced.count);
    changed();
    return true;
  }

  private List<Entry.Beads> beads(Position position) {
    int[] gains = memory.gains(canonical(position));
    Children reduced = reduced(position);
    List<Entry.Beads> beads = new ArrayList<>(reduced.count);
    for (long rest = sort(reduced); rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      beads.add(new Entry.Beads(reduced.move[i], count(reduced, gains, i)));
    }
    return beads;
  }

  private int count(Children sorted, int[] gains, int i) {
    return Math.max(0, firstBeads(sorted.count) + (gains.length == 0 ? 0 : gains[place[i]]));
  }

  /** Fills in {@link #place}, and returns the children that are the first of their class. */
  private long sort(Children reduced) {
    long[] a = reduced.a;
    long[] b = reduced.b;
    long firsts = 0;
    for (int i = 0; i < reduced.count; i++) {
      int twin = 0;
      while (a[twin] != a[i] || b[twin] != b[i]) {
        twin++;
      }
      firsts |= 1L << twin;
    }
    for (int i = 0; i < reduced.count; i++) {
      place[i] = 0;
      for (long rest = firsts; rest != 0; rest &= rest - 1) {
        int j = Long.numberOfTrailingZeros(rest);
        place[i] += a[j] < a[i] || a[j] == a[i] && b[j] < b[i] ? 1 : 0;
      }
    }
    return firsts;
  }
}
