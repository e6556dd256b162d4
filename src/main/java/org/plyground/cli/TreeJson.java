package org.plyground.cli;

import static org.plyground.tree.Symbols.ASCII;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.plyground.search.Scores;
import org.plyground.tree.GameSearch;
import org.plyground.tree.Narrator;
import org.plyground.tree.Node;
import org.plyground.tree.Solution;
import org.plyground.tree.Symbols;
import org.plyground.tree.Tree;

/** The JSON of {@code tree}. */
final class TreeJson {
  private TreeJson() {}

  static Json of(Solution solution, Optional<GameSearch> search) {
    Tree tree = solution.tree();
    Narrator narrator = new Narrator(solution, ASCII);
    List<Node> moves = tree.root().children();
    Json json = new Json()
        .with("value", value(solution, tree.root()))
        .with(
            "levels",
            tree.levels().stream()
                .map(level -> level.stream().map(node -> value(solution, node)).toList())
                .toList())
        .with(
            "best",
            IntStream.rangeClosed(1, moves.size())
                .filter(number -> solution.isBest(moves.get(number - 1)))
                .boxed()
                .toList())
        .with("skipped", solution.trace().leafNumbers(true))
        .with(
            "cuts",
            solution.trace().cuts().stream()
                .map(cut -> new Json()
                    .with("node", tree.title(cut.node()))
                    .with("reason", narrator.reason(cut)))
                .toList())
        .with("root", solution.convention().root().name().toLowerCase(Locale.ROOT))
        .with("cut", solution.convention().cut().name().toLowerCase(Locale.ROOT))
        .with("rightToLeft", solution.convention().rightToLeft());
    search.ifPresent(real -> json.with(
            "bestMoves", solution.best().stream().map(Node::name).toList())
        .with(
            "nodes",
            new Json()
                .with("minimax", tree.nodes().size())
                .with("alphaBeta", real.solution(false).trace().visited())
                .with("ordered", real.solution(true).trace().visited())));
    return json;
  }

  /** JSON has no infinite number, so that is text, like a game's "W3". */
  private static Object value(Solution solution, Node node) {
    double value = solution.value(node);
    boolean decided = solution.tree().game().isPresent() && Scores.decided(value);
    return decided || Double.isInfinite(value)
        ? solution.tree().text(value, ASCII)
        : Symbols.decimal(value);
  }
}
