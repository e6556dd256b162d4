package org.plyground.catalog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyground.game.BadInputException;
import org.plyground.game.Conformance;
import org.plyground.game.Fuzz;
import org.plyground.game.Grid;

class GamesTest {
  /** The counts of the square pawn boards are Fairy-Stockfish's. */
  @TestFactory
  Stream<DynamicNode> everyGameConforms() {
    return Stream.of(
        pawns(3, 3, 3, 10, 28, 56, 70, 64, 20, 0),
        pawns(4, 4, 4, 16, 66, 280, 1170, 4548, 16684, 53706, 155708, 369328),
        pawns(5, 5, 5, 25, 125, 628, 3180, 16270, 83654, 427414, 2168794),
        pawns(8, 8, 8, 64, 512, 4096, 32768, 262144, 2097158, 16777544),
        pawns(5, 1, 1, 1, 1, 0),
        pawns(3, 8, 8, 70),
        sim(3, 3, 6, 6, 0),
        sim(6, 15, 210, 2730, 32760, 360360, 3445200),
        sim(7, 21, 420, 7980, 143640, 2441880),
        Conformance.of(
            Games.ticTacToe().game(),
            square(),
            9,
            72,
            504,
            3024,
            15120,
            54720,
            148176,
            200448,
            127872));
  }

  private static DynamicNode pawns(int rows, int columns, long... perft) {
    Grid grid = new Grid(rows, columns);
    int[] same = IntStream.range(0, rows * columns).toArray();
    int[] mirror = IntStream.of(same)
        .map(i -> grid.square(grid.row(i), columns - 1 - grid.column(i)))
        .toArray();
    return Conformance.of(Games.pawns(rows, columns).game(), List.of(same, mirror), perft);
  }

  private static DynamicNode sim(int dots, long... perft) {
    return Conformance.of(Games.sim(dots).game(), renamings(dots), perft);
  }

  private static List<int[]> renamings(int dots) {
    if (dots == 0) {
      return List.of(new int[0]);
    }
    List<int[]> all = new ArrayList<>();
    for (int[] fewer : renamings(dots - 1)) {
      for (int name = 0; name < dots; name++) {
        int last = name;
        IntStream others = IntStream.of(fewer).map(dot -> dot < last ? dot : dot + 1);
        all.add(IntStream.concat(others, IntStream.of(last)).toArray());
      }
    }
    return all;
  }

  private static List<int[]> square() {
    return Stream.of(
            "012345678",
            "630741852",
            "876543210",
            "258147036",
            "210543876",
            "036147258",
            "678345012",
            "852741630")
        .map(cells -> cells.chars().map(cell -> cell - '0').toArray())
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "Hexapawn, pawns:3x3",
    "OCTOPAWN, pawns:4x4",
    "'pawns: 6 X 3', pawns:6x3",
    "Tic-Tac-Toe, tictactoe",
    "sim, sim:6",
    "SIM:10, sim:10"
  })
  void forgivesSpelling(String typed, String name) {
    assertThat(Games.named(typed).game().name()).isEqualTo(name);
  }

  @ParameterizedTest
  @CsvSource({
    "hexpawn, did you mean hexapawn?",
    "pawns, needs a size",
    "pawns:9x9, 3 to 8 rows",
    "sim:99, 3 to 10 dots"
  })
  void saysWhatIsWrongWithAName(String typed, String message) {
    assertThatThrownBy(() -> Games.named(typed))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void damagedNamesAreReadOrRefused() {
    Fuzz fuzz = new Fuzz(1);
    Listing hexapawn = Games.pawns(3, 3);
    for (int i = 0; i < 300; i++) {
      fuzz.read("pawns:4x4", Games::named);
      fuzz.read("sim:7", Games::named);
      fuzz.read(
          "alphabeta:depth=4,time=1.5s",
          name -> Players.named(name, hexapawn, 1).close());
    }
  }
}
