package org.plyground.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyground.catalog.Games;
import org.plyground.game.Fuzz;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Player;
import org.plyground.game.RandomPlayer;
import org.plyground.game.Referee;
import org.plyground.game.Side;
import org.plyground.solve.Finding;

class CheckpointTest {
  private final Game sim = Games.named("sim").game();
  private Path path;

  @BeforeEach
  void name(@TempDir Path folder) {
    path = folder.resolve("new folder").resolve("search.txt");
  }

  /** A finding for each position of a random game. */
  private List<Finding> write(Game game) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    Player player = new RandomPlayer(game.rules(), random);
    List<Finding> findings = new Referee(game.rules())
        .play(game.rules().start(), player, player, Job.NONE).positions().stream()
            .map(position -> new Finding(
                position, Stream.of(Side.values()).skip(random.nextInt(3)).findFirst()))
            .toList();
    try (Checkpoint checkpoint = Checkpoint.open(path, game)) {
      findings.forEach(checkpoint::add);
    }
    return findings;
  }

  private List<Finding> read(String text, Game game) {
    try (Checkpoint checkpoint = Checkpoint.open(Files.writeString(path, text), game)) {
      return checkpoint.earlier();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"pawns:7x8", "sim:9", "tictactoe"})
  void readingUndoesWritingHoweverTheFileWasSaved(String name) throws IOException {
    Game game = Games.named(name).game();
    List<Finding> findings = write(game);
    String text = Files.readString(path);
    for (String saved : List.of(
        text,
        "\uFEFF" + text.replace("\n", " \r\n\r\n"),
        text.replace('\n', '\r'),
        text.toUpperCase(Locale.ROOT).indent(2))) {
      assertThat(read(saved, game)).isEqualTo(findings);
    }
  }

  @Test
  void aCutAnywhereKeepsExactlyTheWholeLines() throws IOException {
    List<Finding> findings = write(sim);
    String text = Files.readString(path);
    for (int end = text.indexOf('\n') + 1; end < text.length(); end++) {
      String cut = text.substring(0, end);
      int whole = (int) cut.chars().filter(c -> c == '\n').count() - 1;
      assertThat(read(cut, sim)).isEqualTo(findings.subList(0, whole));
    }
  }

  @Test
  void damagedTextGivesFindingsOrARefusal() throws IOException {
    write(sim);
    String good = Files.readString(path);
    List<List<Finding>> accepted = new ArrayList<>();
    Fuzz fuzz = new Fuzz(1);
    for (int i = 0; i < 400; i++) {
      // Half a surrogate pair is no text that a file can hold.
      fuzz.read(good, text -> accepted.add(read(text.replace('\ud83d', '?'), sim)));
    }
    assertThat(accepted).hasSizeBetween(1, 300);
  }

  @Test
  void onlyAnOrdinaryFileWillDo() throws IOException {
    Files.createDirectories(path);
    assertThatThrownBy(() -> Checkpoint.open(path, sim))
        .hasMessage("cannot write " + path + ": not an ordinary file");
  }
}
