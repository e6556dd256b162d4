package org.plyground.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.plyground.game.BadInputException;
import org.plyground.game.Children;
import org.plyground.game.Game;
import org.plyground.game.Position;
import org.plyground.game.Side;
import org.plyground.search.Evaluation;
import org.plyground.search.Scores;
import org.plyground.tree.Convention.Role;
import org.plyground.tree.Node.Board;

/** The search of a real position to a fixed depth, with the moves as they come and in order. */
public final class GameSearch {
  private final Game game;
  private final Scores scores;
  private final int depth;
  private final Convention convention;
  private final Side max;
  private final Solution plain;
  private final Solution ordered;

  public GameSearch(
      Game game, Evaluation evaluation, Position root, int depth, Convention convention) {
    if (depth < 1) {
      throw new BadInputException("expected a depth of 1 or more, found " + depth);
    }
    if (game.rules().outcome(root).isPresent()) {
      throw new BadInputException("expected a position with a move to search, found the game over");
    }
    checkSize(game, root, depth);
    this.game = game;
    this.depth = depth;
    this.convention = convention;
    scores = new Scores(game.rules(), evaluation);
    max = convention.root() == Role.MAX ? root.toMove() : root.toMove().other();
    plain = solve(root, false);
    ordered = solve(root, true);
  }

  private static void checkSize(Game game, Position root, int depth) {
    List<Position> level = List.of(root);
    int nodes = 1;
    for (int ply = 0; ply < depth && !level.isEmpty(); ply++) {
      List<Position> next = new ArrayList<>();
      for (Position position : level) {
        next.addAll(game.rules().successors(position));
        if (nodes + next.size() > Tree.MOST_NODES) {
          throw new BadInputException(
              "expected a tree of at most 100,000 nodes, found more at depth " + depth
                  + "; from this position, depth " + ply + " is the most that fits");
        }
      }
      nodes += next.size();
      level = next;
    }
  }

  private Solution solve(Position root, boolean inOrder) {
    Node top = grow("root", new Board(root, Optional.empty()), 0, inOrder);
    return new Solution(new Tree(top, Optional.of(game)), convention);
  }

  private Node grow(String name, Board board, int ply, boolean inOrder) {
    Position position = board.position();
    List<Node> below = ply < depth ? branches(position, ply, inOrder) : List.of();
    int score = below.isEmpty() ? scores.score(position.a(), position.b(), ply) : 0;
    return new Node(name, position.toMove() == max ? score : -score, below, Optional.of(board));
  }

  private List<Node> branches(Position position, int ply, boolean inOrder) {
    Children children = game.rules().children(position);
    int[] order = new int[children.count];
    Arrays.setAll(order, i -> i);
    // To sort the last ply would be to read its leaves without counting them.
    boolean sorted = inOrder && ply + 1 < depth;
    if (sorted) {
      scores.order(children, order);
    }
    List<Node> below = new ArrayList<>();
    for (int i : order) {
      int move = children.move[i];
      Board board = new Board(
          children.position(i, position.toMove()), Optional.of(game.layout().span(position, move)));
      below.add(grow(game.notation().move(position, move), board, ply + 1, inOrder));
    }
    if (sorted && convention.rightToLeft()) {
      Collections.reverse(below);
    }
    return below;
  }

  /** The search with the moves as the rules list them, or with those that look best first. */
  public Solution solution(boolean inOrder) {
    return inOrder ? ordered : plain;
  }

  /** How many nodes each of the three searches visits. */
  public String comparison() {
    return String.format(
        Locale.ROOT,
        "Nodes visited: minimax %,d, alpha-beta %,d, alpha-beta with move ordering %,d.",
        plain.tree().nodes().size(),
        plain.trace().visited(),
        ordered.trace().visited());
  }
}
