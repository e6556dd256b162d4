package org.plyground.learn;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.plyground.game.Position;

/**
 * All that a learner has learned: boards, one for each symmetry class, in the order of learning.
 * Where a board is a box, it also holds the beads that each move has gained or lost.
 */
final class Memory {
  private static final int[] NO_GAINS = {};

  final Boards boards;

  /** What {@code steady} draws its order of moves from. */
  final long seed;

  private short[] moveNumbers;
  private final List<int[]> gains = new ArrayList<>();

  Memory(long seed) {
    this(seed, new Boards(), new short[16]);
  }

  private Memory(long seed, Boards boards, short[] moveNumbers) {
    this.seed = seed;
    this.boards = boards;
    this.moveNumbers = moveNumbers;
  }

  /** Adds a board, and says whether it was new. */
  boolean add(Position canonical, int moveNumber) {
    int number = boards.size();
    if (!boards.add(canonical)) {
      return false;
    }
    if (number == moveNumbers.length) {
      moveNumbers = Arrays.copyOf(moveNumbers, 2 * number);
    }
    moveNumbers[number] = (short) moveNumber;
    return true;
  }

  /** The gains of a box, to be changed in place. The box is added if it is new. */
  int[] openBox(Position canonical, int moveNumber, int moves) {
    if (add(canonical, moveNumber)) {
      gains.add(new int[moves]);
    }
    return gains(canonical);
  }

  int moveNumber(int number) {
    return moveNumbers[number];
  }

  /** The gains of a box; none if it has never changed. */
  int[] gains(Position canonical) {
    int number = gains.isEmpty() ? -1 : boards.numberOf(canonical);
    return number < 0 ? NO_GAINS : gains.get(number);
  }

  Memory copy() {
    Memory copy = new Memory(seed, boards.copy(), moveNumbers.clone());
    gains.forEach(box -> copy.gains.add(box.clone()));
    return copy;
  }

  /** The memory that has both sets of changes made to {@code base}: ours and theirs. */
  static Memory merge(Memory base, Memory ours, Memory theirs) {
    Memory merged = new Memory(theirs.seed);
    for (Memory source : List.of(theirs, ours)) {
      for (int number = 0; number < source.boards.size(); number++) {
        Position board = source.boards.get(number);
        int[] sum = new int[source.gains(board).length];
        addTo(sum, ours.gains(board), 1);
        addTo(sum, theirs.gains(board), 1);
        addTo(sum, base.gains(board), -1);
        boolean forgotten = base.has(board) && !(ours.has(board) && theirs.has(board));
        if (forgotten && source.gains(board).length > 0) {
          // One of the two emptied this box's record, so only the other's later changes count.
          forgotten = Arrays.stream(sum).allMatch(gain -> gain == 0);
        }
        if (!forgotten && merged.add(board, source.moveNumber(number)) && sum.length > 0) {
          merged.gains.add(sum);
        }
      }
    }
    return merged;
  }

  private boolean has(Position board) {
    return boards.numberOf(board) >= 0;
  }

  private static void addTo(int[] sum, int[] gains, int sign) {
    for (int i = 0; i < gains.length; i++) {
      sum[i] += sign * gains[i];
    }
  }
}
