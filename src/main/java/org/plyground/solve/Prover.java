package org.plyground.solve;

import static org.plyground.solve.Transpositions.UNKNOWN;

import java.util.ArrayList;
import java.util.List;
import org.plyground.game.Position;

/**
 * One thread's depth-first search for a proof that the mover reaches its goal, or that it does not.
 *
 * <p>All threads start at the root and share what they prove. As in ABDADA, each tries a position's
 * best move first, and of the other moves puts off those that another thread is busy with. They
 * part only within small proofs: a large one is much cheaper after its neighbour than beside it.
 */
final class Prover {
  /** The nodes between two reports to the search. */
  static final int BATCH = 256;

  /** A move may still win if its guess for the opponent is below this. */
  private static final int HOPEFUL = 100;

  /** The least proof, in nodes, that is marked as busy at once rather than at the next report. */
  private static final int WORTH_MARKING = 20;

  private final Search search;
  private final Journal journal;
  private final Underway underway;
  private final Scout scout;
  private final Forecast forecast;
  private final Steering steering;
  private final ProofSizes sizes = new ProofSizes();
  private final List<Node> line = new ArrayList<>();
  private long nodes;
  private long looks;

  /** The ply whose move another thread has settled, while the stack unwinds to it. */
  private int unwindTo;

  private int settledAs;

  Prover(Hints hints, Search search) {
    this.search = search;
    journal = search.journal();
    underway = search.underway();
    scout = hints.newScout();
    forecast = new Forecast(hints.rules(), scout);
    steering = new Steering(this::node, search, this::countLook);
  }

  /** The positions whose moves were listed, to prove them or to look ahead. */
  long nodes() {
    return nodes + looks;
  }

  Forecast forecast() {
    return forecast;
  }

  /** 1 if the mover of an unfinished position reaches the goal, and otherwise 0. */
  int prove(Position root, int goal) {
    Node top = enter(root, goal);
    int known = top.recall(0);
    return known != UNKNOWN ? known : settle(top, goal, 0);
  }

  /** The node of ply 0, with the position as its only child. */
  Node enter(Position position, int goal) {
    node(0).hold(position.a(), position.b(), goal);
    return node(0);
  }

  private Node node(int ply) {
    if (ply == line.size()) {
      line.add(new Node(forecast, scout, search));
    }
    return line.get(ply);
  }

  /** Searches a node's present child and stores the answer, unknown while the stack unwinds. */
  private int settle(Node node, int goal, int ply) {
    int step = node.step;
    long before = nodes;
    node.enter(nodes);
    if (sizes.expected(ply + 1, node.guess(step)) > WORTH_MARKING) {
      underway.mark(node.hash(step));
    }
    int reached = expand(node.a(step), node.b(step), node.guess(step), goal, ply + 1);
    if (nodes - node.enteredAt() >= Journal.LONG_PROOF) {
      underway.drop(node.hash(step));
    }
    if (reached == UNKNOWN) {
      return unwindTo == ply ? settledAs : UNKNOWN;
    }
    long work = nodes - before;
    node.remember(step, reached == 1, work);
    sizes.record(ply + 1, node.guess(step), work);
    if (journal.notable(nodes - line.get(Math.max(0, ply - 1)).enteredAt(), nodes)) {
      journal.proved(node, ply, goal, reached == 1);
    }
    return reached;
  }

  private int expand(long a, long b, int guess, int goal, int ply) {
    if (++nodes % BATCH == 0 && report(ply)) {
      return UNKNOWN;
    }
    Node node = node(ply);
    if (node.open(a, b, goal)) {
      return 1;
    }
    order(node, guess, goal, ply);
    long shareUntil = nodes + search.sharedNodes();
    for (int step = 0, end = node.count; step < end; step++) {
      node.step = step;
      if (step > 0 && step < node.count && nodes < shareUntil && underway.marked(node.hash(step))) {
        node.repeatAt(step, end++);
        continue;
      }
      int reply = step == 0 ? UNKNOWN : node.recall(step);
      reply = reply != UNKNOWN ? reply : settle(node, search.replyGoal(goal), ply);
      if (reply != 1) {
        return reply == 0 ? 1 : UNKNOWN;
      }
    }
    return 0;
  }

  private void order(Node node, int guess, int goal, int ply) {
    if (node.count < 2 || guess <= Scout.HOPELESS) {
      node.guessAll(-guess);
      return;
    }
    node.rank();
    float size = sizes.expected(ply, guess);
    size = size == 0 ? search.resumedSize(ply) : size;
    if (size > Steering.WORTHWHILE && node.guess(0) < HOPEFUL) {
      node.moveToFront(firstTry(node, ply, goal, size));
      underway.mark(node.hash(0));
    }
  }

  /** One winning move is enough, so a choice stands, whichever thread or run has made it. */
  private int firstTry(Node node, int ply, int goal, float size) {
    int own = underway.find(node) < 0 ? steering.choose(ply, goal, size) : 0;
    int other = underway.find(node);
    return other < 0 ? own : other;
  }

  private void countLook() {
    if (++looks % BATCH == 0) {
      search.checkForStop();
    }
  }

  /** Marks this thread's line as busy, and returns true if some of it has been settled. */
  private boolean report(int depth) {
    search.poll(this);
    for (int ply = 0; ply < depth; ply++) {
      Node node = line.get(ply);
      settledAs = node.recall(node.step);
      if (settledAs != UNKNOWN) {
        unwindTo = ply;
        return true;
      }
      underway.mark(node.hash(node.step));
      if ((nodes - node.enteredAt()) / BATCH == Journal.LONG_PROOF / BATCH) {
        underway.keep(node.hash(node.step));
        journal.trying(node, ply);
      }
    }
    return false;
  }

  /** How far the first few plies have come, such as "3/8 1/7". */
  String progress() {
    StringBuilder text = new StringBuilder();
    for (Node node : line.subList(1, Math.min(line.size(), 5))) {
      int moves = node.children.count;
      int left = node.count - Math.min(node.step, node.count - 1);
      text.append(' ').append(moves - left + 1).append('/').append(moves);
    }
    return text.toString().strip();
  }
}
