import java.io.ByteArrayOutputStream;
import java.io.PrintStream;

/**
 * Sim's board: an undirected graph in an adjacency matrix. An entry is 1 for a red line, -1 for a
 * blue line and 0 for none. A dot or colour that does not exist throws IllegalArgumentException.
 */
public class Graph {
  private static final int RED = 1;
  private static final int BLUE = -1;
  private static final int NONE = 0;

  // Each line is stored twice, so matrix[u][v] always equals matrix[v][u].
  private final int[][] matrix;

  /** A graph of n dots, numbered from 0, with no lines. */
  public Graph(int n) {
    if (n < 0) {
      throw new IllegalArgumentException("expected 0 or more dots, found " + n);
    }
    matrix = new int[n][n];
  }

  /** Gives the line between u and v the value w; 0 erases it. No line joins a dot to itself. */
  public void addEdge(int u, int v, int w) {
    checkDot(u);
    checkDot(v);
    if (w != NONE) {
      checkColour(w);
      if (u == v) {
        throw new IllegalArgumentException("expected two different dots, found " + u + " twice");
      }
    }
    matrix[u][v] = w;
    matrix[v][u] = w;
  }

  /** Erases the line between u and v, if there is one. */
  public void removeEdge(int u, int v) {
    addEdge(u, v, NONE);
  }

  /** The value of the line between u and v: 1, -1 or 0. */
  public int getEdge(int u, int v) {
    checkDot(u);
    checkDot(v);
    return matrix[u][v];
  }

  /** Whether a line of either colour joins u and v. */
  public boolean isEdge(int u, int v) {
    return getEdge(u, v) != NONE;
  }

  /** How many lines end at v. */
  public int degree(int v) {
    return degree(v, RED) + degree(v, BLUE);
  }

  /** How many lines of colour w end at v. */
  public int degree(int v, int w) {
    checkDot(v);
    checkColour(w);
    int count = 0;
    for (int value : matrix[v]) {
      if (value == w) {
        count++;
      }
    }
    return count;
  }

  /** Prints the matrix under its column numbers, with a blank where there is no line. */
  public void printEdges() {
    StringBuilder header = new StringBuilder("   ");
    for (int v = 0; v < matrix.length; v++) {
      header.append(String.format("%4s", v));
    }
    System.out.println(header);
    for (int u = 0; u < matrix.length; u++) {
      StringBuilder row = new StringBuilder(String.format("%2s:", u));
      for (int value : matrix[u]) {
        row.append(String.format("%4s", value == NONE ? "" : value));
      }
      System.out.println(row);
    }
  }

  /** Whether lines of colour w form a ring through exactly n different dots. */
  public boolean isCycleOfLength(int n, int w) {
    checkColour(w);
    if (n < 3 || n > matrix.length) {
      return false;
    }
    boolean[] onPath = new boolean[matrix.length];
    for (int u = 0; u < matrix.length; u++) {
      if (isCycleHelper(u, u, n, w, onPath)) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether n lines of colour w lead from u to v without passing a dot twice. Without onPath, going
   * back and forth along a single line would pass for a cycle of length 4.
   */
  private boolean isCycleHelper(int u, int v, int n, int w, boolean[] onPath) {
    if (n == 1) {
      return matrix[u][v] == w;
    }
    onPath[u] = true;
    boolean found = false;
    for (int next = 0; next < matrix.length && !found; next++) {
      found = matrix[u][next] == w && !onPath[next] && isCycleHelper(next, v, n - 1, w, onPath);
    }
    onPath[u] = false;
    return found;
  }

  private void checkDot(int v) {
    if (v < 0 || v >= matrix.length) {
      throw new IllegalArgumentException(
          "expected a dot from 0 to " + (matrix.length - 1) + ", found " + v);
    }
  }

  private static void checkColour(int w) {
    if (w != RED && w != BLUE) {
      throw new IllegalArgumentException("expected 1 (red) or -1 (blue), found " + w);
    }
  }

  /** Tests every method, and stops with an AssertionError at the first wrong answer. */
  public static void main(String[] args) {
    testEdges();
    testDegrees();
    testCycles();
    testPrinting();
    testBadArguments();
    System.out.println("All Graph tests passed.");
  }

  private static void testEdges() {
    Graph g = new Graph(6);
    check(g.getEdge(0, 1) == NONE && !g.isEdge(0, 1), "a new graph has no lines");
    g.addEdge(0, 1, RED);
    g.addEdge(5, 2, BLUE);
    check(g.getEdge(0, 1) == RED && g.getEdge(1, 0) == RED, "a red line is seen from both ends");
    check(g.getEdge(2, 5) == BLUE && g.getEdge(5, 2) == BLUE, "a blue line is seen from both ends");
    check(g.isEdge(1, 0) && g.isEdge(2, 5), "isEdge sees both colours");
    g.removeEdge(1, 0);
    check(!g.isEdge(0, 1) && !g.isEdge(1, 0), "removeEdge erases both entries");
    check(g.isEdge(2, 5), "removeEdge leaves other lines alone");
    check(!new Graph(6).isEdge(2, 5) && g.isEdge(2, 5), "each graph has its own matrix");
    g.addEdge(2, 5, NONE);
    check(!g.isEdge(5, 2), "the value 0 erases a line");
  }

  private static void testDegrees() {
    Graph g = new Graph(8);
    g.addEdge(7, 0, RED);
    g.addEdge(7, 1, BLUE);
    g.addEdge(2, 7, BLUE);
    check(g.degree(7) == 3 && g.degree(0) == 1 && g.degree(3) == 0, "degree counts both colours");
    check(g.degree(7, RED) == 1 && g.degree(7, BLUE) == 2, "degree counts one colour");
  }

  private static void testCycles() {
    Graph g = new Graph(6);
    g.addEdge(2, 3, BLUE);
    check(!g.isCycleOfLength(2, BLUE) && !g.isCycleOfLength(4, BLUE), "one line is no cycle");
    g.addEdge(3, 4, BLUE);
    g.addEdge(4, 5, BLUE);
    check(!g.isCycleOfLength(3, BLUE), "a path of three lines is no triangle");
    g.addEdge(5, 2, BLUE);
    check(g.isCycleOfLength(4, BLUE) && !g.isCycleOfLength(3, BLUE), "a square is no triangle");
    g.addEdge(3, 5, RED);
    check(!g.isCycleOfLength(3, BLUE) && !g.isCycleOfLength(3, RED), "a cycle has one colour");
    g.removeEdge(3, 5);
    g.addEdge(3, 5, BLUE);
    check(g.isCycleOfLength(3, BLUE), "a diagonal of the square closes a triangle");
    check(!g.isCycleOfLength(6, BLUE), "twice round a triangle is no cycle of six");
  }

  // The text is written and read back in the same encoding, whichever that is.
  @SuppressWarnings("DefaultCharset")
  private static void testPrinting() {
    Graph g = new Graph(3);
    g.addEdge(0, 1, BLUE);
    g.addEdge(1, 2, RED);
    PrintStream console = System.out;
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setOut(new PrintStream(printed, true));
    try {
      g.printEdges();
    } finally {
      System.setOut(console);
    }
    String words = printed.toString().trim().replaceAll("\\s+", " ");
    check(words.equals("0 1 2 0: -1 1: -1 1 2: 1"), "printEdges shows the matrix");
  }

  private static void testBadArguments() {
    Graph g = new Graph(6);
    check(refuses(() -> g.addEdge(0, 6, RED)), "there is no dot 6");
    check(refuses(() -> g.degree(-1)), "there is no dot -1");
    check(refuses(() -> g.addEdge(0, 1, 2)), "there is no colour 2");
    check(refuses(() -> g.addEdge(3, 3, RED)), "no line joins a dot to itself");
  }

  private static boolean refuses(Runnable call) {
    try {
      call.run();
      return false;
    } catch (IllegalArgumentException expected) {
      return true;
    }
  }

  private static void check(boolean holds, String claim) {
    if (!holds) {
      throw new AssertionError("Graph test failed: " + claim);
    }
  }
}
