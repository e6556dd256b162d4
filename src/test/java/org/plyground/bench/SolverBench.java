package org.plyground.bench;

/** The solver on large boards, as whole processes. It takes about three minutes. */
public final class SolverBench {
  private SolverBench() {}

  public static void main(String[] args) {
    for (String game : new String[] {"pawns:6x6", "pawns:7x7", "pawns:8x7", "sim:8", "sim:9"}) {
      Bench.command("who wins " + game, "solve", game);
    }
    for (String game : new String[] {"pawns:5x5", "pawns:5x6", "pawns:6x6", "sim:7", "sim:8"}) {
      Bench.command("table of " + game, "solve", game, "--all");
    }
    Bench.command("who wins pawns:7x7, one thread", "solve", "pawns:7x7", "--threads", 1);
    Bench.command(
        "who wins pawns:7x7 after 6 plies",
        "solve",
        "pawns:7x7",
        "--after",
        "d1d2 b7b6 f1f2 e7e6 a1a2 b6b5");
  }
}
