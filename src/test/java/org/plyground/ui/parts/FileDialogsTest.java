package org.plyground.ui.parts;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class FileDialogsTest {
  @Test
  void onlyANameWithoutAnExtensionGetsTheSuggestedOne() {
    assertThat(FileDialogs.withExtension(Path.of("week.2", "quiz"), "tree.png"))
        .isEqualTo(Path.of("week.2", "quiz.png"));
    assertThat(FileDialogs.withExtension(Path.of("quiz.pdf"), "tree.png"))
        .isEqualTo(Path.of("quiz.pdf"));
  }
}
