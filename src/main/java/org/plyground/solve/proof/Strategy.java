package org.plyground.solve.proof;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Outcome;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Rules;
import org.plyground.game.Side;
import org.plyground.game.Symmetry;
import org.plyground.solve.Solver;

/**
 * How one side gets a position's result: one move of its own against every defence. That side is
 * the winner or, in a drawn position, the side to move. Nothing is solved before it is asked for.
 */
public final class Strategy {
  private final Game game;
  private final Rules rules;
  private final Solver solver;
  private final boolean lengths;
  private final Side side;
  private final Branch root;
  private final List<String> drawingMoves = new ArrayList<>();

  public Strategy(Game game, Solver solver, Position position, Job job) {
    this(game, solver, position, solver.isSmall(position), job);
  }

  /** Without {@code lengths}, which need a table of the whole game, any winning move will do. */
  Strategy(Game game, Solver solver, Position position, boolean lengths, Job job) {
    this.game = game;
    this.solver = solver;
    this.lengths = lengths;
    rules = game.rules();
    prepare(position, job);
    Result result = solver.result(position, job);
    side = result.winner(position.toMove()).orElse(position.toMove());
    root = new Branch(
        position,
        List.of(),
        Optional.empty(),
        result == Result.DRAW ? result : Result.WIN,
        result == Result.DRAW ? OptionalInt.empty() : plies(position, job),
        rules.outcome(position).isPresent());
    if (result == Result.DRAW) {
      for (int move : rules.moves(position)) {
        if (result(rules.after(position, move), job) == Result.DRAW) {
          drawingMoves.add(game.notation().move(position, move));
        }
      }
    }
  }

  public Game game() {
    return game;
  }

  /** The side that follows the strategy. */
  public Side side() {
    return side;
  }

  public Branch root() {
    return root;
  }

  /** Every move that holds the draw at the root; none if the root is no draw. */
  public List<String> drawingMoves() {
    return List.copyOf(drawingMoves);
  }

  /** The strategy's one move, or else every defence. */
  List<Branch> children(Branch branch, Job job) {
    job.check();
    if (branch.over()) {
      return List.of();
    }
    prepare(branch.position(), job);
    if (branch.position().toMove() == side) {
      return List.of(branch(branch, List.of(choose(branch, job)), job));
    }
    return merged(branch.position()).stream()
        .map(moves -> branch(branch, moves, job))
        .toList();
  }

  /**
   * A position's moves in groups that need only one answer: those that are the same by symmetry,
   * and last all those that lose on the spot, as closing a triangle does.
   */
  Collection<List<Integer>> merged(Position position) {
    Symmetry symmetry = rules.newSymmetry();
    Map<Position, List<Integer>> classes = new LinkedHashMap<>();
    List<Integer> losing = new ArrayList<>();
    for (int move : rules.moves(position)) {
      Position next = rules.after(position, move);
      if (rules.outcome(next).flatMap(Outcome::winner).equals(Optional.of(next.toMove()))) {
        losing.add(move);
      } else {
        classes
            .computeIfAbsent(symmetry.canonical(next), key -> new ArrayList<>())
            .add(move);
      }
    }
    List<List<Integer>> groups = new ArrayList<>(classes.values());
    if (!losing.isEmpty()) {
      groups.add(losing);
    }
    return groups;
  }

  /** The quickest win and, among equals, the move that leaves the fewest defences to show. */
  private int choose(Branch branch, Job job) {
    Position position = branch.position();
    List<Integer> moves = new ArrayList<>();
    merged(position).forEach(group -> moves.add(group.get(0)));
    Map<Integer, Integer> defences = new LinkedHashMap<>();
    moves.forEach(move -> defences.put(move, merged(rules.after(position, move)).size()));
    moves.sort(Comparator.comparing(move -> defences.getOrDefault(move, 0)));
    for (int move : moves) {
      Position next = rules.after(position, move);
      if ((lengths || rules.over(next.a(), next.b()))
          && result(next, job) == branch.result()
          && (branch.plies().isEmpty()
              || plies(next, job).orElseThrow() == branch.plies().getAsInt() - 1)) {
        return move;
      }
    }
    return solver.best(position, job).move();
  }

  private Branch branch(Branch parent, List<Integer> moves, Job job) {
    Position from = parent.position();
    Position position = rules.after(from, moves.get(0));
    // Every defence of a lost position loses, and the strategy's own move keeps the result.
    boolean known = parent.result() == Result.WIN || from.toMove() == side;
    Result result = known ? parent.result() : result(position, job);
    return new Branch(
        position,
        moves.stream().map(move -> game.notation().move(from, move)).toList(),
        Optional.of(game.layout().span(from, moves.get(0))),
        result,
        result == Result.WIN ? plies(position, job) : OptionalInt.empty(),
        rules.outcome(position).isPresent());
  }

  /** One table answers for all of a position's children. */
  private void prepare(Position position, Job job) {
    if (lengths) {
      solver.tabulate(position, job);
    }
  }

  private Result result(Position position, Job job) {
    Result result = solver.result(position, job);
    return position.toMove() == side ? result : result.opposite();
  }

  private OptionalInt plies(Position position, Job job) {
    return lengths ? OptionalInt.of(solver.value(position, job).plies()) : OptionalInt.empty();
  }
}
