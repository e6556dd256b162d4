package org.plyground.solve.proof;

import java.util.IdentityHashMap;
import java.util.List;
import org.plyground.game.Game;
import org.plyground.game.Outcome;
import org.plyground.game.Result;
import org.plyground.game.Side;

/** A proof in words, for the terminal and for the labels of its drawing. */
public final class ProofText {
  private final ProofTree proof;
  private final Strategy strategy;
  private final Game game;

  public ProofText(ProofTree proof) {
    this.proof = proof;
    strategy = proof.strategy();
    game = strategy.game();
  }

  /** Who wins or what holds the draw, and what the tree shows. */
  public String summary() {
    Branch root = strategy.root();
    if (root.over()) {
      return "The game is over: " + ending(root) + ".";
    }
    String own = name(strategy.side());
    String other = name(strategy.side().other());
    if (root.result() == Result.WIN) {
      return "A win for " + own + length(root) + ": whatever " + other + " plays, " + own
          + " has an answer.";
    }
    List<String> holding = strategy.drawingMoves();
    String what = holding.size() == game.rules().moves(root.position()).length
        ? "Every move holds it for " + own + "."
        : "Only " + String.join(", ", holding) + (holding.size() == 1 ? " holds" : " hold")
            + " it for " + own + "; every other move loses.";
    return "A draw. " + what + " Whatever " + other + " plays, " + own + " need never lose.";
  }

  /** How a branch stands: "o wins in 3 plies", "a draw", or why the game is over. */
  public String verdict(Branch branch) {
    if (branch.over()) {
      return ending(branch);
    }
    return branch.result() == Result.DRAW
        ? "a draw"
        : name(strategy.side()) + " wins" + length(branch);
  }

  /** The move that leads to a branch, with those that it stands for: "x a1a2 (or c1c2)". */
  public String move(Branch branch) {
    List<String> moves = branch.moves();
    if (moves.isEmpty()) {
      return name(branch.position().toMove()) + " to move";
    }
    String others =
        moves.size() == 1 ? "" : " (or " + String.join(", ", moves.subList(1, moves.size())) + ")";
    return name(branch.position().toMove().other()) + " " + moves.get(0) + others;
  }

  /** The same, short enough for a label: "blue 0-2, 7 more". */
  public String shortMove(Branch branch) {
    List<String> moves = branch.moves();
    if (moves.size() < 2) {
      return move(branch);
    }
    return name(branch.position().toMove().other()) + " " + moves.get(0)
        + (moves.size() == 2 ? " or " + moves.get(1) : ", " + (moves.size() - 1) + " more");
  }

  /** The proof as a numbered outline, with a defence and its answer on each line. */
  public String outline() {
    Branch root = strategy.root();
    IdentityHashMap<Branch, Integer> lines = new IdentityHashMap<>();
    int count = 0;
    for (Branch branch : proof.branches()) {
      boolean startsLine = branch.position().toMove() == strategy.side();
      lines.put(branch, startsLine ? ++count : count);
    }
    StringBuilder text = new StringBuilder(summary()).append('\n');
    boolean ownTurn = root.position().toMove() == strategy.side();
    for (Branch branch : ownTurn ? List.of(root) : proof.children(root)) {
      write(branch, 0, lines, text);
    }
    return root.over() ? summary() + "\n" : text.toString();
  }

  private void write(
      Branch defence, int level, IdentityHashMap<Branch, Integer> lines, StringBuilder text) {
    String number = lines.get(defence) + ". ";
    text.append(" ".repeat(Math.max(0, 6 - number.length()))).append(number);
    text.append("  ".repeat(level)).append(move(defence));
    Branch last = defence;
    for (Branch answer : proof.children(defence)) {
      text.append(" -> ").append(move(answer));
      last = answer;
    }
    text.append(": ").append(verdict(last));
    Branch end = last;
    proof
        .repeats(end)
        .ifPresent(first -> text.append(", as in line ")
            .append(lines.get(first))
            .append(first.position().equals(end.position()) ? "" : " by symmetry"));
    text.append(proof.isClosed(end) ? " ...\n" : "\n");
    proof.children(end).forEach(next -> write(next, level + 1, lines, text));
  }

  private String ending(Branch branch) {
    Outcome outcome = game.rules().outcome(branch.position()).orElseThrow();
    return outcome.why(name(Side.FIRST), name(Side.SECOND));
  }

  private static String length(Branch branch) {
    int plies = branch.plies().orElse(0);
    return plies == 0 ? "" : " in " + plies + (plies == 1 ? " ply" : " plies");
  }

  private String name(Side side) {
    return game.notation().side(side);
  }
}
