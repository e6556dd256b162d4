package org.plyground.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyground.tree.read.TreeReader;

class MarkerTest {
  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      A:3 B:3 C:<=2 D:2 | 5 6   | right
      A:3 B:3 C:2 D:2   | 5 6   | right
      A:3 B:3 C:2 D:2   | 6     | A cut-off is missing at C: 2 <= alpha 3, so mark the branch to leaf 5.
      A:3 B:3 C:2 D:2   | 5 6 9 | The branch to leaf 9 is not cut: D has alpha = 3 and beta = 5
      A:3 B:3 C:2 D:2   | 1 5 6 | a node always searches its first child
      A:9 B:12 C:2 D:2  | 5 6   | B is a MIN node, so it takes the lowest value
      A:3 B:3 C:1 D:2   | 5 6   | it comes from a leaf that is never read
      A:3 B:3 C:>=2 D:2 | 5 6   | The number at C is right, but not its sign
      B:3 C:2           | 5 6   | Right so far. D needs a value next.
      """)
  void namesTheFirstMistake(String values, String cutLeaves, String expected) {
    Tree tree = TreeReader.read("[[3,12,8],[2,1,6],[14,5,2]]");
    Map<Node, Answer> answers = new HashMap<>();
    for (String value : values.split(" ", -1)) {
      Node node = tree.nodes().stream()
          .filter(each -> each.label().equals(value.substring(0, 1)))
          .findFirst()
          .orElseThrow();
      answers.put(node, Answer.parse(value.substring(2), tree));
    }
    Set<Node> cuts = new HashSet<>();
    for (String leaf : cutLeaves.split(" ", -1)) {
      cuts.add(tree.leaves().get(Integer.parseInt(leaf) - 1));
    }
    Marker marker = new Marker(new Solution(tree, Convention.USUAL), Symbols.ASCII, answers, cuts);
    assertThat(marker.alphaBeta().map(Marker.Mistake::why).orElse("right")).contains(expected);
  }

  @Property(tries = 100, seed = "3")
  void theKeyPassesAndAnyOneChangedBranchOrValueFails(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    Solution solution = new Solution(RandomTrees.tree(random), RandomTrees.convention(random));
    Trace trace = solution.trace();
    Map<Node, Answer> returned = new HashMap<>();
    Map<Node, Answer> exact = new HashMap<>();
    Set<Node> cuts = new HashSet<>();
    for (Step step : trace.steps()) {
      returned.put(step.node(), new Answer(trace.bound(step.node()), trace.value(step.node())));
      cuts.addAll(trace.cutBelow(step.node()));
    }
    solution
        .tree()
        .nodes()
        .forEach(node -> exact.put(node, new Answer(Bound.EXACT, solution.value(node))));
    Marker alphaBeta = new Marker(solution, Symbols.ASCII, returned, cuts);
    Marker minimax = new Marker(solution, Symbols.ASCII, exact, Set.of());
    assertThat(alphaBeta.alphaBeta()).isEmpty();
    assertThat(minimax.minimax()).isEmpty();

    Node node = trace.steps().get(random.nextInt(trace.end())).node();
    Node child = node.children().get(random.nextInt(node.children().size()));
    if (!cuts.remove(child)) {
      cuts.add(child);
    }
    assertThat(alphaBeta.alphaBeta().orElseThrow().node()).isSameAs(child);
    exact.put(node, new Answer(Bound.EXACT, 77));
    assertThat(minimax.minimax().orElseThrow().node()).isSameAs(node);
  }
}
