package org.plyground.solve;

import static org.plyground.solve.Transpositions.UNKNOWN;

import java.util.ArrayList;
import java.util.List;
import org.plyground.game.Children;
import org.plyground.game.Position;

/**
 * One thread's depth-first search for a proof that the mover reaches its goal, or that it does not.
 *
 * <p>All threads start at the root and share what they prove. As in ABDADA, each tries a position's
 * best move first, and of the other moves puts off those that another thread is busy with.
 */
final class Prover {
  /** The nodes between two reports to the search. */
  static final int BATCH = 256;

  private static final int INDEX = Children.MOST - 1;

  /** One ply's open moves, and the one that is being searched. */
  private static final class Frame {
    final Children children = new Children();
    final Children keys = new Children();
    final long[] hash = new long[Children.MOST];
    final long[] header = new long[Children.MOST];

    /** Indices of children in the low bits, under their guesses. A move put off comes twice. */
    final int[] order = new int[2 * Children.MOST];

    int count;
    int step;

    int current() {
      return order[step] & INDEX;
    }

    /** The guess for the child that is being searched, or 0 if there was no need for one. */
    int guess() {
      return Math.floorDiv(order[step], Children.MOST);
    }
  }

  private final Search search;
  private final Scout scout;
  private final Forecast forecast;
  private final int drawIsEnough;
  private final List<Frame> frames = new ArrayList<>();
  private Transpositions table;
  private long nodes;

  /** The ply whose move another thread has settled, while the stack unwinds to it. */
  private int unwindTo;

  private int settledAs;

  Prover(Hints hints, Search search) {
    this.search = search;
    scout = hints.newScout();
    forecast = new Forecast(hints.rules(), scout);
    drawIsEnough = hints.canDraw() ? 1 : 0;
    table = search.table();
  }

  long nodes() {
    return nodes;
  }

  Forecast forecast() {
    return forecast;
  }

  /** 1 if the mover of an unfinished position reaches the goal, and otherwise 0. */
  int prove(Position root, int goal) {
    Frame top = enter(root, goal);
    int known = recall(top, 0);
    return known != UNKNOWN ? known : settle(top, 0, goal, 0);
  }

  /** Takes a result on trust. */
  void assume(Position position, int goal, boolean reached, long work) {
    Frame top = enter(position, goal);
    table.remember(top.hash[0], top.keys.a[0], top.keys.b[0], reached, work);
  }

  /** Makes the position the only child of ply 0. */
  private Frame enter(Position position, int goal) {
    table = search.table();
    Frame top = frame(0);
    top.children.count = 0;
    top.children.add(0, position.a(), position.b());
    locate(top, goal);
    return top;
  }

  private Frame frame(int ply) {
    if (ply == frames.size()) {
      frames.add(new Frame());
    }
    return frames.get(ply);
  }

  /** Searches a child and stores the answer. It is unknown only while the stack unwinds. */
  private int settle(Frame frame, int i, int goal, int ply) {
    long before = nodes;
    int reached = expand(frame.children.a[i], frame.children.b[i], goal, ply + 1);
    if (reached == UNKNOWN) {
      return unwindTo == ply ? settledAs : UNKNOWN;
    }
    long work = nodes - before;
    table.remember(frame.hash[i], frame.keys.a[i], frame.keys.b[i], reached == 1, work);
    if (work >= Search.NOTABLE) {
      search.proved(frame.children.a[i], frame.children.b[i], ply, goal, reached == 1);
    }
    return reached;
  }

  private int expand(long a, long b, int goal, int ply) {
    if (++nodes % BATCH == 0 && report(ply)) {
      return UNKNOWN;
    }
    Frame frame = frame(ply);
    if (forecast.open(a, b, goal, frame.children)) {
      return 1;
    }
    int replyGoal = drawIsEnough - goal;
    locate(frame, replyGoal);
    if (sift(frame)) {
      return 1;
    }
    if (frame.count > 1 && frames.get(ply - 1).guess() > Scout.HOPELESS) {
      rank(frame);
    }
    for (int step = 0, end = frame.count; step < end; step++) {
      frame.step = step;
      int i = frame.current();
      if (step > 0 && step < frame.count && search.busy(frame.hash[i])) {
        frame.order[end++] = frame.order[step];
        continue;
      }
      int reply = step == 0 ? UNKNOWN : recall(frame, i);
      reply = reply != UNKNOWN ? reply : settle(frame, i, replyGoal, ply);
      if (reply != 1) {
        return reply == 0 ? 1 : UNKNOWN;
      }
    }
    return 0;
  }

  private void locate(Frame frame, int goal) {
    Children keys = frame.keys;
    keys.count = 0;
    for (int i = 0; i < frame.children.count; i++) {
      keys.add(0, frame.children.a[i], frame.children.b[i]);
    }
    scout.key(keys);
    for (int i = 0; i < keys.count; i++) {
      frame.hash[i] = Transpositions.hash(keys.a[i], keys.b[i], goal);
      frame.header[i] = table.peek(frame.hash[i]);
    }
  }

  private int recall(Frame frame, int i) {
    return table.recall(table.peek(frame.hash[i]), frame.hash[i], frame.keys.a[i], frame.keys.b[i]);
  }

  /** Lists the children that the table does not know, or returns true if it knows a good one. */
  private boolean sift(Frame frame) {
    frame.count = 0;
    for (int i = 0; i < frame.keys.count; i++) {
      int known = table.recall(frame.header[i], frame.hash[i], frame.keys.a[i], frame.keys.b[i]);
      if (known == 0) {
        return true;
      }
      if (known == UNKNOWN) {
        frame.order[frame.count++] = i;
      }
    }
    return false;
  }

  private void rank(Frame frame) {
    Children children = frame.children;
    int[] order = frame.order;
    for (int k = 0; k < frame.count; k++) {
      int i = order[k];
      int ranked = scout.guess(children.a[i], children.b[i]) * Children.MOST + i;
      int place = k;
      for (; place > 0 && order[place - 1] > ranked; place--) {
        order[place] = order[place - 1];
      }
      order[place] = ranked;
    }
  }

  /** Marks this thread's line as busy, and returns true if some of it has been settled. */
  private boolean report(int depth) {
    search.poll(this);
    for (int ply = 0; ply < depth; ply++) {
      Frame frame = frames.get(ply);
      int i = frame.current();
      settledAs = recall(frame, i);
      if (settledAs != UNKNOWN) {
        unwindTo = ply;
        return true;
      }
      search.markBusy(frame.hash[i]);
    }
    return false;
  }

  /** How far the first few plies have come, such as "3/8 1/7". */
  String progress() {
    StringBuilder text = new StringBuilder();
    for (Frame frame : frames.subList(1, Math.min(frames.size(), 5))) {
      int left = frame.count - Math.min(frame.step, frame.count - 1);
      text.append(' ').append(frame.keys.count - left + 1).append('/').append(frame.keys.count);
    }
    return text.toString().strip();
  }
}
