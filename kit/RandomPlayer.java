import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Draws any free line. Use it to try a new Graph before there is a Player. */
public class RandomPlayer {
  private static final int DOTS = 6;

  private final Random random = new Random();

  /** A free line, each as likely as the next. */
  public Move move(Graph g) {
    List<Move> free = new ArrayList<>();
    for (int u = 0; u < DOTS; u++) {
      for (int v = u + 1; v < DOTS; v++) {
        if (!g.isEdge(u, v)) {
          free.add(new Move(u, v));
        }
      }
    }
    if (free.isEmpty()) {
      throw new IllegalStateException("every line is drawn");
    }
    return free.get(random.nextInt(free.size()));
  }

  /** The same as move, under the name that SimGame calls. */
  public Move chooseMove(Graph g) {
    return move(g);
  }
}
