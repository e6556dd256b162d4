import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Plays blue in Sim on six dots, by min-max search with alpha-beta pruning. Scores are blue's: blue
 * maximises and red minimises. The search draws lines on the caller's graph and erases them again.
 *
 * <p>Three ideas let it see to the end of the game, which blue can always win. It never tries a
 * line that closes the mover's own triangle; it tries first the lines that eval likes best, so that
 * more is pruned; and it remembers decided boards, since many orders of moves lead to the same one.
 */
public class Player {
  private static final int DOTS = 6;
  private static final int LINES = DOTS * (DOTS - 1) / 2;
  private static final int RED = 1;
  private static final int BLUE = -1;
  private static final int WIN = 100000;
  private static final int FORBIDDEN_WEIGHT = 4;

  private final int maxDepth;
  private final Map<Integer, Integer> decided = new HashMap<>();

  /** A player that searches to the end of the game. */
  public Player() {
    this(LINES);
  }

  /** A player that looks maxDepth plies ahead, and trusts eval from there. */
  public Player(int maxDepth) {
    this.maxDepth = maxDepth;
  }

  /** Blue's best move. The graph is left as it was. */
  public Move move(Graph g) {
    List<Move> safe = safeMovesBestFirst(g, BLUE);
    Move best = safe.isEmpty() ? anyFreeLine(g) : safe.get(0);
    int alpha = -WIN;
    for (int i = 0; i < safe.size() && alpha < WIN; i++) {
      Move move = safe.get(i);
      g.addEdge(move.source, move.target, BLUE);
      int score = minMax(g, RED, maxDepth - 1, alpha, WIN);
      g.removeEdge(move.source, move.target);
      if (score > alpha) {
        alpha = score;
        best = move;
      }
    }
    return best;
  }

  /** The same as move, under the name that SimGame calls. */
  public Move chooseMove(Graph g) {
    return move(g);
  }

  /**
   * The score of a board without a triangle. Blue is already sure of alpha and red of beta, so the
   * score is exact between the two, and otherwise a bound that shows the board will not be reached.
   */
  private int minMax(Graph g, int mover, int depth, int alpha, int beta) {
    if (depth <= 0) {
      return eval(g);
    }
    int key = key(g, mover);
    if (decided.containsKey(key)) {
      return decided.get(key);
    }
    // A mover that has no safe line must close a triangle.
    int best = mover == BLUE ? -WIN : WIN;
    for (Move move : safeMovesBestFirst(g, mover)) {
      g.addEdge(move.source, move.target, mover);
      int score = minMax(g, -mover, depth - 1, alpha, beta);
      g.removeEdge(move.source, move.target);
      if (mover == BLUE) {
        best = Math.max(best, score);
        alpha = Math.max(alpha, score);
      } else {
        best = Math.min(best, score);
        beta = Math.min(beta, score);
      }
      if (alpha >= beta) {
        break;
      }
    }
    // Only a forced win or loss is true whatever the depth, alpha and beta were.
    if (Math.abs(best) == WIN) {
      decided.put(key, best);
    }
    return best;
  }

  /** How good the board is for blue: 100000 after a red triangle, and -100000 after a blue one. */
  public int eval(Graph g) {
    if (g.isCycleOfLength(3, RED)) {
      return WIN;
    }
    if (g.isCycleOfLength(3, BLUE)) {
      return -WIN;
    }
    return estimate(g);
  }

  /** Eval for a board without a triangle: B - A, refined by the lines that each side has lost. */
  private static int estimate(Graph g) {
    return burden(g, RED) - burden(g, BLUE);
  }

  /** A colour suffers from each dot where its lines meet, and more from each forbidden line. */
  private static int burden(Graph g, int colour) {
    int burden = 0;
    for (int u = 0; u < DOTS; u++) {
      if (g.degree(u, colour) > 1) {
        burden++;
      }
      for (int v = u + 1; v < DOTS; v++) {
        if (!g.isEdge(u, v) && isForbidden(g, u, v, colour)) {
          burden += FORBIDDEN_WEIGHT;
        }
      }
    }
    return burden;
  }

  /** Whether a line between u and v would close a triangle of this colour. */
  private static boolean isForbidden(Graph g, int u, int v, int colour) {
    for (int corner = 0; corner < DOTS; corner++) {
      if (g.getEdge(u, corner) == colour && g.getEdge(v, corner) == colour) {
        return true;
      }
    }
    return false;
  }

  /** The free lines that the mover may draw without losing, the most promising first. */
  private static List<Move> safeMovesBestFirst(Graph g, int mover) {
    List<Move> moves = new ArrayList<>();
    int[][] merit = new int[DOTS][DOTS];
    for (int u = 0; u < DOTS; u++) {
      for (int v = u + 1; v < DOTS; v++) {
        if (!g.isEdge(u, v) && !isForbidden(g, u, v, mover)) {
          g.addEdge(u, v, mover);
          merit[u][v] = mover == BLUE ? estimate(g) : -estimate(g);
          g.removeEdge(u, v);
          moves.add(new Move(u, v));
        }
      }
    }
    moves.sort((a, b) -> merit[b.source][b.target] - merit[a.source][a.target]);
    return moves;
  }

  private static Move anyFreeLine(Graph g) {
    for (int u = 0; u < DOTS; u++) {
      for (int v = u + 1; v < DOTS; v++) {
        if (!g.isEdge(u, v)) {
          return new Move(u, v);
        }
      }
    }
    throw new IllegalStateException("every line is drawn");
  }

  /** The mover and the board as one number, with a digit in base 3 for each line. */
  private static int key(Graph g, int mover) {
    int key = mover + 1;
    for (int u = 0; u < DOTS; u++) {
      for (int v = u + 1; v < DOTS; v++) {
        key = 3 * key + g.getEdge(u, v) + 1;
      }
    }
    return key;
  }
}
