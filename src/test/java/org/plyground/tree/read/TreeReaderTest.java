package org.plyground.tree.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyground.game.BadInputException;
import org.plyground.tree.Convention;
import org.plyground.tree.RandomTrees;
import org.plyground.tree.Report;
import org.plyground.tree.Solution;
import org.plyground.tree.Tree;

class TreeReaderTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "[[3,-12],[2.5,inf]]",
        "((3 −12) (2.50 ∞))",
        "tree = [[3, -12], [2.5, float('inf')],]  # from the slides",
        "int[][] t = {{+3, -12}, {25e-1, Infinity}};",
        "\uFEFFProblem 3 (10 points)\r\n\r\n  [[3,\r\n -12],\r\n [2.5\r\n math.inf]]\r\n",
        "4.2 Exercise\n====\n```\n[[3,-12],[2.5,inf]]\n```",
        "(a) [[3,-12] [2.5,+INF]]"
      })
  void readsBracketsAsPeopleWriteThem(String text) {
    assertThat(TreeReader.read(text)).hasToString("[[3, -12], [2.5, +inf]]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "['A', ['B', 3, -12], ('C', 5)]",
        "(A (B 3 -12) (C 5))",
        "(“A”, [(‘B’, [3, -12]), ('C', 5)])",
        "A\n  B\n    3\n    -12\n  C 5",
        "Homework\nA:\n\tB: 3, -12\n\tC = 5\n",
        "Homework\n\n    A\n      B: [3, -12]\n      C: 5\n",
        "A\n\n  B\n\n    3 -12\n\n  C: 5",
        "- A\n  - B\n    - 3\n    - -12\n  - C: 5",
        "A\n├── B\n│   ├── 3\n│   └── -12\n└── C: 5",
        "A\n|-- B\n|   |-- 3\n|   `-- -12\n`-- C: 5"
      })
  void readsNamesAndOutlines(String text) {
    assertThat(TreeReader.isFlat(text)).isFalse();
    assertThat(TreeReader.read(text)).hasToString("('A', [('B', [3, -12]), ('C', 5)])");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"1 2 3 4", "[1,2,3,4]", "Problem 1\nleaves = 1, 2,\n3, 4", "1\n2\n3\n4\n"})
  void buildsATreeOverAFlatList(String text) {
    assertThat(TreeReader.read(text, 2)).hasToString("[[1, 2], [3, 4]]");
  }

  @Test
  void readsSeveralTreesForAWorksheet() {
    assertThat(TreeReader.readAll("First\n[1, 2]\n\nSecond: [[3],\n 4]\n"))
        .extracting(Tree::toString)
        .containsExactly("[1, 2]", "[[3], 4]");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      [[1,2],[3             | line 1, column 10: expected another child or ']', found nothing more
      [[1,2],/ [3,4)]       | line 2, column 6: expected another child or ']', found ')'
      [[1],[]]              | line 1, column 7: expected a number
      [1,,2]                | line 1, column 4: expected a number
      [1, 2x]               | found '2x'
      [nan, 1]              | found 'nan'
      [9007199254740993, 1] | up to 15 digits
      [1,5 2,5]             | a decimal is written 1.5
      [1,2],[3,4]           | line 1, column 7: expected the end of the tree
      5,/[3,4]              | line 1, column 1: expected one pair of brackets
      [1,2]/[3,4]           | line 2, column 1: expected one pair of brackets
      3 12 8                | a list of leaves with its branching given
      A/    1/  2           | line 3, column 3: expected the indentation of an earlier line
      A/  B/  C: 2          | line 2, column 4: expected a number
      B: 3 12/C/  2/  4     | line 1, column 1: expected a tree such as
      A/  1/B/  2           | line 3, column 1: expected one root
      """)
  void saysWhereAndWhatWasExpected(String text, String message) {
    assertThatThrownBy(() -> TreeReader.read(text.replace('/', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void takesTreesUpToItsLimitsAndRefusesLargerOnes() {
    Tree deep = TreeReader.read("('n', [".repeat(1000) + "1" + "])".repeat(1000));
    assertThat(new Report(new Solution(deep, Convention.USUAL)).whole()).contains("Value 1.");
    assertThat(TreeReader.read("[" + "1,".repeat(99_999) + "]").nodes()).hasSize(100_000);
    assertThatThrownBy(() -> TreeReader.read("[".repeat(1001) + "1" + "]".repeat(1001)))
        .hasMessageContaining("1,000 levels");
    assertThatThrownBy(() -> TreeReader.read("[".repeat(1_000_000)))
        .hasMessageContaining("1,000 levels");
    assertThatThrownBy(() -> TreeReader.read("[" + "1,".repeat(100_000) + "]"))
        .hasMessageContaining("100,000 nodes");
    assertThatThrownBy(() -> TreeReader.read("1 2 3 4 5", 2))
        .hasMessageContaining("expected 4 or 8 leaves for a branching of 2, found 5");
  }

  @Property(tries = 200, seed = "4")
  void readingUndoesPrinting(@ForAll long seed) {
    Tree tree = RandomTrees.tree(new SplittableRandom(seed));
    assertThat(facts(TreeReader.read(tree.toString()))).isEqualTo(facts(tree));
  }

  @Property(tries = 3000, seed = "5")
  void anyTextGivesATreeOrAClearError(@ForAll long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<String> samples =
        List.of("t = [[3,-1],('B', 2.5)]", "A\n  B: 1 2\n  - C\n    3", "1 2 3 4");
    StringBuilder text = new StringBuilder(samples.get(random.nextInt(samples.size())));
    String alphabet = "[](){},:;='\"#/-.e19A \n\t\0";
    for (int edits = random.nextInt(1, 6); edits > 0; edits--) {
      int at = random.nextInt(text.length());
      text.replace(
          at, at + random.nextInt(4), "" + alphabet.charAt(random.nextInt(alphabet.length())));
    }
    try {
      Tree tree =
          random.nextInt(4) == 0 ? TreeReader.read("" + text, 2) : TreeReader.read("" + text);
      assertThat(facts(TreeReader.read(tree.toString()))).isEqualTo(facts(tree));
    } catch (BadInputException refusal) {
      assertThat(refusal.getMessage()).matches("line \\d+, column \\d+: expected .+, found .+");
    }
  }

  private static List<String> facts(Tree tree) {
    return tree.nodes().stream()
        .map(node -> node.depth() + " " + node.name() + " " + node.value())
        .toList();
  }
}
