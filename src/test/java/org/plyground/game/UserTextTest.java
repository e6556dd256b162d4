package org.plyground.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UserTextTest {
  @TempDir
  Path folder;

  @Test
  void dropsAByteOrderMark() throws IOException {
    assertThat(UserText.read(Files.writeString(folder.resolve("a"), "\uFEFFxx")))
        .isEqualTo("xx");
  }

  @Test
  void takesAFileAtTheLimitAndRefusesOneByteMore() throws IOException {
    Path file = Files.writeString(folder.resolve("a"), "x".repeat(1 << 20));
    assertThat(UserText.read(file, 1)).hasSize(1 << 20);
    Files.write(file, new byte[(1 << 20) + 1]);
    assertThatThrownBy(() -> UserText.read(file, 1)).hasMessageContaining("at most 1 MB");
  }

  @Test
  void saysWhyItCannotRead() {
    assertThatThrownBy(() -> UserText.read(folder.resolve("absent")))
        .isInstanceOf(BadInputException.class)
        .hasMessageEndingWith("absent: no such file");
    assertThatThrownBy(() -> UserText.read(folder)).hasMessageEndingWith("found a folder");
  }

  @Test
  void quotesAreShortAndPlain() {
    assertThat(UserText.quote("a\nb\033[2J")).isEqualTo("'a b?[2J'");
    assertThat(UserText.quote("x".repeat(1000))).hasSize(65).endsWith("...'");
  }

  @Test
  void suggestsOnlyANameThatIsNear() {
    List<String> known = List.of("solve", "move", "pawns:ROWSxCOLUMNS");
    assertThat(Names.unknown("word", "Slove", known)).hasMessageContaining("did you mean solve?");
    assertThat(Names.unknown("word", "pwans:4x4", known)).hasMessageContaining("mean pawns:");
    assertThat(Names.unknown("word", "chess", known))
        .hasMessage("unknown word 'chess'; expected one of solve, move, pawns:ROWSxCOLUMNS");
  }
}
