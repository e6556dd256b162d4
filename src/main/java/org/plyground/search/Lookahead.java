package org.plyground.search;

import static org.plyground.search.TranspositionTable.AT_LEAST;
import static org.plyground.search.TranspositionTable.AT_MOST;
import static org.plyground.search.TranspositionTable.NONE;
import static org.plyground.search.TranspositionTable.PROVEN;

import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.plyground.game.Children;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Rules;
import org.plyground.game.Symmetry;

/**
 * A game as a tree for {@link AlphaBeta}, from one position down to a horizon. The mover at the
 * root is MAX. All that makes a player fast is here, so the search stays as the textbook has it:
 * promising moves come first, and a position that the transposition table settles is a leaf.
 */
final class Lookahead implements GameTree<Lookahead.Node>, SearchListener<Lookahead.Node> {
  /** Closer to the horizon than this, the table and sorting cost more than they save. */
  private static final int LEAST_DEPTH_TO_REMEMBER = 2;

  private static final int NODES_BETWEEN_CHECKS = 256;

  /** There is one node for each ply, used again and again, so that a search allocates nothing. */
  static final class Node {
    private final int ply;
    private final int sign;
    private final Children children = new Children();
    private final int[] order = new int[Children.MOST];
    private @Nullable Node next;
    private long a;
    private long b;
    private double alpha;
    private double beta;
    private long guessesBefore;
    private int score;
    private int killer;

    private Node(int ply) {
      this.ply = ply;
      sign = ply % 2 == 0 ? 1 : -1;
    }
  }

  private final Rules rules;
  private final Evaluation evaluation;
  private final Scores scores;
  private final Symmetry symmetry;
  private final Job job;
  private final TranspositionTable table = new TranspositionTable();
  private final Children one = new Children();
  private final Node root = new Node(0);
  private int horizon;
  private int bestAtRoot;
  private long nodes;
  private long guesses;

  Lookahead(Rules rules, Evaluation evaluation, Position start, RandomGenerator random, Job job) {
    this.rules = rules;
    this.evaluation = evaluation;
    this.job = job;
    scores = new Scores(rules, evaluation);
    symmetry = rules.newSymmetry();
    rules.expand(start.a(), start.b(), root.children);
    // The first of several equal moves wins, so a shuffle lets chance choose among them.
    for (int i = 0; i < root.children.count; i++) {
      int other = random.nextInt(i + 1);
      root.order[i] = root.order[other];
      root.order[other] = i;
    }
    bestAtRoot = root.order[0];
  }

  /** Searches to a depth, and tells whether a deeper search could find a better move. */
  boolean deepen(int depth) {
    horizon = depth;
    guesses = 0;
    promote(root, bestAtRoot);
    double score = new AlphaBeta<>(this, Cut.EQUAL, this).value(root, true);
    boolean endInSight = Scores.decided(score) && Scores.plies(score) <= depth;
    return guesses > 0 && !endInSight && root.children.count > 1;
  }

  /** The best move so far. An unfinished search counts, since it tried the old favourite first. */
  int bestMove() {
    return root.children.move[bestAtRoot];
  }

  @Override
  public void enter(Node node, double alpha, double beta) {
    if (++nodes % NODES_BETWEEN_CHECKS == 0) {
      job.check();
    }
    // Like the table's scores, the window is kept as the mover sees it.
    node.alpha = node.sign > 0 ? alpha : -beta;
    node.beta = node.sign > 0 ? beta : -alpha;
    node.guessesBefore = guesses;
  }

  @Override
  public int expand(Node node) {
    int depth = horizon - node.ply;
    if (node == root) {
      return node.children.count;
    }
    if (rules.over(node.a, node.b)) {
      return leaf(node, scores.finished(node.a, node.b, node.ply));
    }
    if (depth == 0) {
      guesses++;
      return leaf(node, evaluation.score(node.a, node.b));
    }
    return depth < LEAST_DEPTH_TO_REMEMBER ? expandKillerFirst(node) : expandByTable(node, depth);
  }

  /** The move that was best at this ply last time is often best again. */
  private int expandKillerFirst(Node node) {
    rules.expand(node.a, node.b, node.children);
    for (int i = 0; i < node.children.count; i++) {
      node.order[i] = i;
      if (node.children.move[i] == node.killer) {
        promote(node, i);
      }
    }
    return node.children.count;
  }

  private int expandByTable(Node node, int depth) {
    one.count = 0;
    one.add(0, node.a, node.b);
    symmetry.reduce(one);
    node.a = one.a[0];
    node.b = one.b[0];
    long entry = table.get(node.a, node.b);
    if (TranspositionTable.depth(entry) >= depth) {
      int score = further(TranspositionTable.score(entry), node.ply);
      int claimed = bounds(node, score);
      if ((TranspositionTable.bounds(entry) & claimed) == claimed) {
        guesses += TranspositionTable.depth(entry) == PROVEN ? 0 : 1;
        return leaf(node, score);
      }
    }
    rules.expand(node.a, node.b, node.children);
    scores.order(node.children, node.order);
    if (entry != NONE) {
      promote(node, TranspositionTable.best(entry));
    }
    return node.children.count;
  }

  @Override
  public Node child(Node node, int index) {
    if (node.next == null) {
      node.next = new Node(node.ply + 1);
    }
    node.next.a = node.children.a[node.order[index]];
    node.next.b = node.children.b[node.order[index]];
    return node.next;
  }

  @Override
  public double utility(Node leaf) {
    return leaf.sign * leaf.score;
  }

  @Override
  public void update(Node node, int child, int best, double value, double alpha, double beta) {
    if (node == root) {
      bestAtRoot = root.order[best];
    }
  }

  @Override
  public void leave(Node node, int best, double value) {
    int depth = horizon - node.ply;
    node.killer = node.children.move[node.order[best]];
    if (node != root && depth >= LEAST_DEPTH_TO_REMEMBER) {
      int score = node.sign * (int) value;
      long entry = TranspositionTable.entry(
          further(score, -node.ply),
          guesses == node.guessesBefore ? PROVEN : depth,
          node.order[best],
          bounds(node, score));
      table.put(node.a, node.b, entry);
    }
  }

  private static int leaf(Node node, int score) {
    node.score = score;
    return 0;
  }

  /** What a node claims by returning this score. */
  private static int bounds(Node node, int score) {
    return (score > node.alpha ? AT_LEAST : 0) | (score < node.beta ? AT_MOST : 0);
  }

  /** The table counts the plies to a win from the position itself, and a search from its root. */
  private static int further(int score, int plies) {
    return Scores.decided(score) ? score - Integer.signum(score) * plies : score;
  }

  /** Moves a child to the front of the order. */
  private static void promote(Node node, int child) {
    int place = 0;
    while (node.order[place] != child) {
      place++;
    }
    System.arraycopy(node.order, 0, node.order, 1, place);
    node.order[0] = child;
  }
}
