package org.plyground.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyground.catalog.Games;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.game.Side;
import org.plyground.learn.Entry;
import org.plyground.learn.Learner;
import org.plyground.learn.Learner.Kind;
import org.plyground.learn.Plays;

class MemoryFileTest {
  /** As the first release wrote it. Every later one must read it. */
  private static final String VERSION_1 = """
      plyground memory 1
      game pawns:3x3
      learner steady
      seed 42

      move 2
      xx./.ox/o.o x

      end ee1571cb
      """;

  private final Game hexapawn = Games.named("hexapawn").game();
  private Path path;

  @BeforeEach
  void name(@TempDir Path folder) {
    path = folder.resolve("memory.txt");
  }

  private MemoryFile open(Kind kind) {
    return MemoryFile.open(path, hexapawn, kind, 1);
  }

  private void lose(MemoryFile file, String moves) throws IOException {
    file.learner().learn(Plays.of(hexapawn, moves), Side.SECOND);
    file.save();
  }

  @ParameterizedTest
  @CsvSource({
    "ROTE, octapawn",
    "ROTE, sim",
    "STEADY, tictactoe",
    "MATCHBOX, sim:5",
    "MATCHBOX, pawns:4x3",
    "MENACE, tictactoe"
  })
  void readingUndoesWriting(Kind kind, String game) throws IOException {
    MemoryFile file = MemoryFile.open(path, Games.named(game).game(), kind, 9);
    Plays.practise(file.learner(), 200, 1);
    file.save();

    Learner read = MemoryFile.open(path).learner();

    assertThat(read.kind()).isEqualTo(kind);
    assertThat(Plays.entries(read)).isNotEmpty().isEqualTo(Plays.entries(file.learner()));
  }

  @Test
  void readsVersion1HoweverItWasSaved() throws IOException {
    for (String text : List.of(
        VERSION_1,
        "\uFEFF" + VERSION_1.replace("\n", "\r\n"),
        VERSION_1.replace('\n', '\r'),
        VERSION_1.toUpperCase(Locale.ROOT).indent(4).stripTrailing(),
        "My lab\n\n" + VERSION_1.replace(" ", "\t ").replace("\n", " # note\n\n"),
        VERSION_1.replaceAll("end .*", "end edited"))) {
      Files.writeString(path, text);
      Learner steady = open(Kind.STEADY).learner();
      assertThat(steady.seed()).isEqualTo(42);
      assertThat(steady.forbidden(hexapawn.notation().parsePosition("xx./..x/ooo o")))
          .hasSize(1);
      assertThat(steady.entry(0).moveNumber()).isEqualTo(2);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "memory 1, memory 2, a newer Plyground",
    "pawns:3x3, sim:6, 'expected a memory for pawns:3x3, found sim:6'",
    "xx./.ox/o.o, xx./..o/o.o, checksum",
    "seed 42, seed 43, checksum",
    "xx./.ox/o.o, xx./.ox, line 7",
    "end, #, cut short",
    "plyground, shopping, expected a memory"
  })
  void saysWhatIsWrongAndNeverOverwritesIt(String good, String bad, String message)
      throws IOException {
    MemoryFile openedEarlier = open(Kind.STEADY);
    String damaged = VERSION_1.replace(good, bad).replace("\n", "\r\n");
    Files.writeString(path, damaged);

    assertThatThrownBy(() -> open(Kind.STEADY))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
    assertThatThrownBy(() -> lose(openedEarlier, "a1a2 c3c2 a2b3")).hasMessageContaining(message);
    assertThat(Files.readString(path)).isEqualTo(damaged);
  }

  @Test
  void knowsAFileThatStopsInTheMiddleOfABoard() throws IOException {
    Files.writeString(path, VERSION_1.substring(0, VERSION_1.indexOf("/o.o")));
    assertThatThrownBy(() -> open(Kind.STEADY))
        .hasMessageContaining("line 7: the memory is cut short");
  }

  @Test
  void refusesAnotherLearnersMemory() throws IOException {
    Files.writeString(path, VERSION_1);
    assertThatThrownBy(() -> open(Kind.ROTE)).hasMessageContaining("rote, found one of steady");
  }

  @Test
  void anyDamageGivesTheSameMemoryOrAClearError() throws IOException {
    MemoryFile file = open(Kind.MATCHBOX);
    Plays.practise(file.learner(), 12, 1);
    file.save();
    byte[] good = Files.readAllBytes(path);
    SplittableRandom random = new SplittableRandom(1);
    int refused = 0;
    for (int i = 0; i < 400; i++) {
      byte[] bytes = good.clone();
      bytes[random.nextInt(bytes.length)] =
          i % 2 == 0 ? (byte) random.nextInt() : good[random.nextInt(good.length)];
      Files.write(path, bytes);
      try {
        assertThat(Plays.entries(MemoryFile.open(path).learner()))
            .isEqualTo(Plays.entries(file.learner()));
      } catch (BadInputException e) {
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(300);
  }

  @ParameterizedTest
  @CsvSource({"ROTE", "STEADY", "MATCHBOX"})
  void twoWindowsLoseNoLearning(Kind kind) throws IOException {
    MemoryFile one = open(kind);
    MemoryFile two = MemoryFile.open(path, hexapawn, kind, 2);

    lose(one, "c1c2 b3b2 a1a2");
    lose(two, "a1a2 c3c2 a2b3");
    lose(one, "b1b2 a3a2 b2c3");

    assertThat(open(kind).learner().avoided().size()).isEqualTo(3);
    assertThat(two.learner().seed()).isEqualTo(kind == Kind.STEADY ? 1 : 2);
  }

  @ParameterizedTest
  @CsvSource({"ROTE", "MATCHBOX"})
  void whatOneWindowForgetsTheOtherDoesNotBringBack(Kind kind) throws IOException {
    MemoryFile one = open(kind);
    lose(one, "c1c2 b3b2 a1a2");
    MemoryFile two = open(kind);

    one.learner().forget();
    one.save();
    lose(two, "a1a2 c3c2 a2b3");

    assertThat(open(kind).learner().avoided().size()).isOne();
  }

  @Test
  void twoWindowsAddUpTheirBeads() throws IOException {
    Game game = Games.ticTacToe().game();
    for (MemoryFile file : List.of(
        MemoryFile.open(path, game, Kind.MENACE, 1), MemoryFile.open(path, game, Kind.MENACE, 2))) {
      file.learner().learn(Plays.of(game, "a1 a2 b1 b2 c1"), Side.FIRST);
      file.save();
    }
    assertThat(MemoryFile.open(path).learner().entry(0).beads())
        .extracting(Entry.Beads::count)
        .containsExactlyInAnyOrder(4 + 3 + 3, 4, 4);
  }

  @Test
  void aWriteThatFailsHalfWayLeavesTheLastGoodFileAndNoDraft() throws IOException {
    SafeFile.write(path, VERSION_1);

    assertThatThrownBy(() -> SafeFile.write(path, out -> {
          out.write("x".repeat(100_000));
          throw new IOException("No space left on device");
        }))
        .isInstanceOf(IOException.class);

    assertThat(Files.readString(path)).isEqualTo(VERSION_1);
    assertThat(path.getParent().toFile().list()).containsExactly("memory.txt");
  }
}
