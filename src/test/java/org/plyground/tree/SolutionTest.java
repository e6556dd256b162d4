package org.plyground.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aima.core.search.adversarial.AlphaBetaSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.search.Cut;
import org.plyground.tree.Convention.Role;
import org.plyground.tree.read.TreeReader;

class SolutionTest {
  private static final Convention STRICT = new Convention(Role.MAX, Cut.STRICT, false);

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      [[3,12,8],[2,4,6],[14,5,2]]                                       | 3 | 5, 6        | 5, 6
      [[[[5,6],[7,4,5]],[[3]]],[[[6],[6,9]],[[7]]],[[[5]],[[9,8],[6]]]] | 6 | 5, 9, 12-14 | 5, 12-14
      [[[1,5],[-1,3]],[[3,5]],[[-2],[-1,-5]]]                           | 5 | 8, 9        | 8, 9
      [2,[-1,5],[1,3],4]                                                | 4 | 3, 5        | 3, 5
      [[3,5],[3,1]]                                                     | 3 | 4           | none
      [5,[[1],9]]                                                       | 5 | 3           | 3
      """)
  void skipsTheKnownLeaves(String text, double value, String onEquality, String strictly) {
    Solution usual = solve(text, Convention.USUAL);
    assertThat(usual.value(usual.tree().root())).isEqualTo(value);
    assertThat(Narrator.ranges(usual.trace().leafNumbers(true))).isEqualTo(onEquality);
    assertThat(Narrator.ranges(solve(text, STRICT).trace().leafNumbers(true))).isEqualTo(strictly);
  }

  @Test
  void aNodeThatWasCutShowsABound() {
    Solution solution = solve("[[[10],[11,900]]]", Convention.USUAL);
    Step cut = solution.trace().cuts().get(0);
    assertThat(solution.trace().text(cut.node(), Symbols.ASCII)).isEqualTo(">= 11");
    assertThat(new Narrator(solution, Symbols.ASCII).reason(cut)).isEqualTo("11 >= beta 10");
  }

  @Test
  void aMoveThatTiesOnlyThroughACutOffIsNotBest() {
    assertThat(solve("[[3,5],[3,1]]", Convention.USUAL).best())
        .extracting(Node::label)
        .containsExactly("B");
  }

  @Test
  void refusesNamesThatContradictTheConvention() {
    assertThatThrownBy(() -> solve("(min (max 1 2) (max 3 4))", Convention.USUAL))
        .hasMessageContaining("expected a MAX node at depth 0, found one named min");
  }

  @Property(tries = 300, seed = "1")
  void agreesWithMinimaxAndAimaAndEveryBoundHolds(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Solution solution = new Solution(RandomTrees.tree(random), RandomTrees.convention(random));
    Trace trace = solution.trace();
    Node root = solution.tree().root();
    assertThat(trace.bound(root)).isEqualTo(Bound.EXACT);
    assertThat(trace.value(root)).isEqualTo(aima(root, solution.convention().root()));
    assertThat(solution.best()).contains(trace.steps().get(trace.end() - 1).best());
    for (Node node : solution.tree().nodes()) {
      if (!trace.isSkipped(node, trace.end())) {
        int comparison = Double.compare(solution.value(node), trace.value(node));
        switch (trace.bound(node)) {
          case EXACT -> assertThat(comparison).isZero();
          case AT_MOST -> assertThat(comparison).isNotPositive();
          case AT_LEAST -> assertThat(comparison).isNotNegative();
        }
      }
    }
  }

  @Property(tries = 100, seed = "2")
  void theTraceNeverDependsOnALeafThatItSkipped(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Solution solution = new Solution(RandomTrees.tree(random), RandomTrees.convention(random));
    Tree changed = new Tree(changeSkipped(solution.tree().root(), solution.trace(), random));
    assertThat(story(new Solution(changed, solution.convention()))).isEqualTo(story(solution));
  }

  @ParameterizedTest
  @CsvSource({"2, 2", "2, 7", "3, 3", "3, 4", "5, 5"})
  void withTheBestMoveFirstItReadsTheLeastLeaves(int branching, int depth) {
    Tree tree = new Tree(bestFirst(branching, depth, 1, 0));
    double least = Math.pow(branching, (depth + 1) >> 1) + Math.pow(branching, depth >> 1) - 1;
    assertThat(new Solution(tree, Convention.USUAL).trace().leafNumbers(false))
        .hasSize((int) least);
  }

  @Test
  void generatedProblemsHaveACutOffAndRepeatWithTheirSeed() {
    Problems problems = new Problems(2, 2, STRICT, new SplittableRandom(3));
    Problems again = new Problems(2, 2, STRICT, new SplittableRandom(3));
    for (int i = 0; i < 50; i++) {
      Solution problem = problems.next();
      assertThat(problem.trace().leafNumbers(true)).isNotEmpty();
      assertThat(problem.tree()).hasToString(again.next().tree().toString());
    }
  }

  @Test
  void aRealSearchFindsTheSameValueInAnyOrder() {
    GameSearch search = search("hexapawn", 9);
    for (boolean ordered : List.of(false, true)) {
      Solution solution = search.solution(ordered);
      assertThat(solution.tree().nodes()).hasSize(1 + 3 + 10 + 28 + 56 + 70 + 64 + 20);
      assertThat(solution.trace().text(solution.tree().root(), Symbols.ASCII)).isEqualTo("L6");
    }
    GameSearch deeper = search("tictactoe", 4);
    assertThat(deeper.solution(true).trace().visited())
        .isLessThan(deeper.solution(false).trace().visited());
    assertThatThrownBy(() -> search("sim", 30)).hasMessageContaining("depth 4 is the most");
  }

  private static GameSearch search(String name, int depth) {
    Listing listing = Games.named(name);
    return new GameSearch(
        listing.game(), listing.evaluation(), listing.game().rules().start(), depth, STRICT);
  }

  private static Solution solve(String text, Convention convention) {
    return new Solution(TreeReader.read(text), convention);
  }

  private static List<String> story(Solution solution) {
    Narrator narrator = new Narrator(solution, Symbols.ASCII);
    return solution.trace().steps().stream().map(narrator::sentence).toList();
  }

  private static Node changeSkipped(Node node, Trace trace, SplittableRandom random) {
    if (node.isLeaf()) {
      boolean skipped = trace.isSkipped(node, trace.end());
      return Node.leaf(node.name(), skipped ? random.nextInt(-900, 900) : node.value());
    }
    return Node.of(
        node.name(),
        node.children().stream()
            .map(child -> changeSkipped(child, trace, random))
            .toList());
  }

  private static Node bestFirst(int branching, int depth, int sign, int value) {
    List<Node> children = new ArrayList<>();
    for (int i = 0; depth > 0 && i < branching; i++) {
      children.add(bestFirst(branching, depth - 1, -sign, value - sign * i));
    }
    return depth == 0 ? Node.leaf("", value) : Node.of("", children);
  }

  private static double aima(Node root, Role role) {
    var search = new AlphaBetaSearch<>(new AimaTree());
    double infinity = Double.POSITIVE_INFINITY;
    return role == Role.MAX
        ? search.maxValue(root, Role.MAX, -infinity, infinity)
        : search.minValue(root, Role.MAX, -infinity, infinity);
  }

  private static final class AimaTree
      implements aima.core.search.adversarial.Game<Node, Node, Role> {
    @Override
    public Node getInitialState() {
      throw new UnsupportedOperationException();
    }

    @Override
    public Role[] getPlayers() {
      return Role.values();
    }

    @Override
    public Role getPlayer(Node node) {
      throw new UnsupportedOperationException();
    }

    @Override
    public List<Node> getActions(Node node) {
      return node.children();
    }

    @Override
    public Node getResult(Node node, Node child) {
      return child;
    }

    @Override
    public boolean isTerminal(Node node) {
      return node.isLeaf();
    }

    @Override
    public double getUtility(Node leaf, Role player) {
      return leaf.value();
    }
  }
}
