package org.plyground.draw.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.plyground.tree.Convention;
import org.plyground.tree.Solution;
import org.plyground.tree.read.TreeReader;

class WorksheetTest {
  @Test
  void everyPageHoldsTwoProblemsOfThreeLevelsOrOneAnswer() {
    Solution problem = new Solution(TreeReader.read("7 -6 4 12 6 -2 2 0", 2), Convention.USUAL);
    Worksheet sheet = new Worksheet(Collections.nCopies(6, problem), "");
    assertThat(sheet.questions()).hasSize(3);
    assertThat(sheet.key()).hasSize(6);
  }
}
