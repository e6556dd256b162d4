package org.plyground.cli;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Side;
import org.plyground.solve.Solver;
import org.plyground.solve.Solver.MoveValue;
import org.plyground.solve.Value;

/** What {@code solve} found out about one position, as text and as JSON. */
final class Solution {
  private final Game game;
  private final Position position;
  private final Result result;
  private final @Nullable String bestMove;
  private @Nullable Value value;
  private List<MoveValue> moves = List.of();
  private @Nullable Long positions;
  private @Nullable Long nodes;

  private Solution(Game game, Position position, Result result, @Nullable Integer bestMove) {
    this.game = game;
    this.position = position;
    this.result = result;
    this.bestMove = bestMove == null ? null : game.notation().move(position, bestMove);
  }

  /** Who wins, and a move that keeps the result. */
  static Solution searched(Game game, Solver solver, Position position, Job job) {
    if (game.rules().over(position.a(), position.b())) {
      return measured(game, solver, position, job);
    }
    long before = solver.nodes();
    Solver.Best best = solver.best(position, job);
    Solution solution = new Solution(game, position, best.result(), best.move());
    solution.nodes = solver.nodes() - before;
    return solution;
  }

  /** The same, with the length of the game and the value of each move. */
  static Solution measured(Game game, Solver solver, Position position, Job job) {
    List<MoveValue> moves = solver.moves(position, job).stream()
        .sorted(Comparator.comparing(MoveValue::value).reversed())
        .toList();
    Value value = solver.value(position, job);
    Solution solution = new Solution(
        game, position, value.result(), moves.isEmpty() ? null : moves.get(0).move());
    solution.value = value;
    solution.moves = moves;
    return solution;
  }

  /** The same, with the number of positions that can be reached. */
  static Solution counted(Game game, Solver solver, Position position, Job job) {
    long positions = solver.positions(position, job);
    Solution solution = measured(game, solver, position, job);
    solution.positions = positions;
    return solution;
  }

  Json json() {
    Json json = new Json()
        .with("game", game.name())
        .with("position", game.notation().position(position))
        .with("toMove", position.toMove())
        .with("winner", winner(result))
        .with("bestMove", bestMove);
    if (value != null) {
      withPlies(json, value).with("moves", moves.stream().map(this::json).toList());
    }
    if (positions != null) {
      json.with("positions", positions);
    }
    return nodes == null ? json : json.with("nodes", nodes);
  }

  private Json json(MoveValue move) {
    Json json =
        new Json().with("move", name(move)).with("winner", winner(move.value().result()));
    return withPlies(json, move.value());
  }

  private static Json withPlies(Json json, Value value) {
    return value.result() == Result.DRAW ? json : json.with("plies", value.plies());
  }

  private String winner(Result forMover) {
    return forMover.winner(position.toMove()).map(Side::toString).orElse("draw");
  }

  /** The answer on one line, for a list of positions. */
  String line() {
    return game.notation().position(position) + "  " + verdict();
  }

  String text() {
    StringBuilder text =
        new StringBuilder(game.notation().diagram(position)).append("\n\n").append(verdict());
    for (MoveValue move : moves) {
      Value worth = move.value();
      String length = worth.result() == Result.DRAW ? "" : " in " + worth.plies();
      String verb =
          worth.result() == Result.DRAW ? "draws" : worth.result() == Result.WIN ? "wins" : "loses";
      text.append("\n  ").append(name(move)).append("  ").append(verb).append(length);
    }
    if (positions != null) {
      text.append(String.format(
          Locale.ROOT, "\nUnfinished positions from here, up to symmetry: %,d", positions));
    }
    if (nodes != null) {
      text.append(String.format(Locale.ROOT, "\nPositions searched: %,d", nodes));
    }
    return text.toString();
  }

  private String verdict() {
    String wins = result
        .winner(position.toMove())
        .map(side -> "the " + side + " player (" + side(side) + ") wins")
        .orElse("it is a draw");
    if (bestMove == null) {
      String why =
          game.rules().outcome(position).orElseThrow().why(side(Side.FIRST), side(Side.SECOND));
      return "The game is over, and " + wins + ": " + why + ".";
    }
    String length = value == null || result == Result.DRAW
        ? ""
        : " in " + value.plies() + (value.plies() == 1 ? " ply" : " plies");
    String advice = result == Result.LOSS && value == null
        ? "Every move loses."
        : "Best move: " + bestMove + ".";
    return "With " + side(position.toMove()) + " to move, " + wins + length + ". " + advice;
  }

  private String name(MoveValue move) {
    return game.notation().move(position, move.move());
  }

  private String side(Side side) {
    return game.notation().side(side);
  }
}
