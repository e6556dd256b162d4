package org.plyground.game.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyground.catalog.Games;
import org.plyground.game.BadInputException;
import org.plyground.game.Fuzz;
import org.plyground.game.Game;
import org.plyground.game.Notation;

/** In the tables, ~ stands for the end of a line. */
class BoardTextTest {
  private static List<String> read(Game game, String text) {
    Notation notation = game.notation();
    return PositionFile.read(text, notation).stream().map(notation::position).toList();
  }

  private static List<String> pawns(String text) {
    return read(Games.pawnsFor(text).game(), text);
  }

  private static List<String> sim(String text) {
    return read(Games.sim(4).game(), text);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "xx./..x/ooo",
        "XX_/__X/OOO O",
        "x x . / . . x / o o o o",
        "o xx./..x/ooo",
        "\"xx-/--x/ooo o\"",
        "Position 1: xx./..x/ooo o (a)",
        "xx./..x/ooo, o to move",
        "xx./..x/ooo\no",
        "xx./..x/ooo second",
        "xx.\r\n..x\r\nooo\r\n\r\n",
        "X X .\n. . X\nO O O\no\n",
        "O\nxx.\n..x\nooo",
        "xx.\n..x\nooo o",
        "\n    xx.\n    ..x   (a)\n    ooo",
        "Lab 3, due 10/18/2011\n=====\n\nxx.\n\n..x\n\nooo\n",
        "Position after ...\nxx.\n..x  board b\nooo\nTo move: O",
        "# mine\nxx.\n..x # here\nooo",
        "   a b c\n1  x x .\n2  . . x\n3  o o o",
        "x|x|.\n-----\n.|.|x\n-+-+-\no|o|o",
        "x,x,.\n.,.,x\no,o,o",
        "x\u00a0x\u00a0\u2013\n\u2013 \u2013 x\no o o",
        "B\nppp\n..P\nPP.\n"
      })
  void readsOneBoardInManyForms(String text) {
    assertThat(pawns(text)).containsExactly("xx./..x/ooo o");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      x~.~o~x              | x/./o x
      o~x~.~o              | x/./o o
      (b)~xx.~.ox~o.o      | xx./.ox/o.o x
      x/./o o              | x/./o o
      xxx~---~---~ooo      | xxx/.../.../ooo x
      ...~.x.~..o~...~o    | .../.x./..o/... o
      """)
  void tellsRowsFromWhatIsBesideThem(String text, String position) {
    assertThat(pawns(text.replace('~', '\n'))).containsExactly(position);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      xx~  x~ooo                  | write a dot for each empty square
      xxx~~ooo                    | write a dot for each empty square
      .x./.xx/o.o                 | after a capture
      www~...~bbb                 | could face either way
      ww./..w/bbb b               | could face either way
      W~xx.~..x~ooo               | could be either
      x~xx.~..x~ooo~o             | one side to move
      xx./..x/ooo z               | found 'z'
      xq.~..x~...~ooo~o           | line 1
      xx.~..x~...~o0o~o           | line 4
      xx.~..x.~ooo                | line 2: expected 3 squares
      3 ooo~2 ..x~1 xx.           | ranks count upwards
      ---~xx.~..x~ooo~o           | empty row or a border
      x..~...~o..~~.x.~...~.o.~x  | second board
      xxx/xx./ooo o               | at most 3 pawns
      xxx/.../ooo~xq./..x/ooo     | line 2
      xq./..x/ooo~xxx/.../ooo     | line 1
      xxx/.../ooo~xx./..x/ooo~o   | line 3
      * x *~...~.o.~...~x         | line 1
      .x.~...~.o.~***~x           | line 4
      xxx/.../ooo~Board xx. ..x ooo~xxx/.../ooo | line 2
      only words                  | found no row
      """)
  void namesTheCause(String text, String cause) {
    assertThatThrownBy(() -> pawns(text.replace('~', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void readsAListWithHeadings() {
    assertThat(pawns("Week 1\n------\n1. xxx/.../ooo\n\nWeek 2\n2. XX./..X/OOO O  # easy\n"))
        .containsExactly("xxx/.../ooo x", "xx./..x/ooo o");
    assertThat(sim("Due 4/26/2016\n/\n(a) 1-0/\n")).containsExactly("/", "0-1/");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "0-1,2-3/1-2",
        "1-0, 3-2 / 2-1",
        "(0,1) (2,3) / (1,2)",
        "0-1 2-3/1-2 blue",
        "0\u20131;2\u20133/1\u20132",
        "Game 1: 0-1,2-3/1-2 (mine)",
        "Red 0-1, 2-3\nBlue 1-2",
        "- red: 0-1 2-3\n- blue: 1-2",
        "Human red: (0,1) (2,3)\nComputer blue: (1,2)",
        "Blue: 1-2\nRed: 0-1, 2-3\nBlue to move",
        "0 1 0 0\n1 0 -1 0\n0 -1 0 1\n0 0 1 0",
        "My graph\n0,1,0,0\r\n1,0,\u22121,0\r\n0,-1,0,1\r\n0,0,1,0",
        "[[0, 1, 0, 0], [1, 0, -1, 0], [0, -1, 0, 1], [0, 0, 1, 0]]",
        "\t0\t1\t2\t3\n0:\t\t1\n1:\t1\t\t-1\n2:\t\t-1\t\t1\n3:\t\t\t1",
        "   0 1 2 3\n0  \\ R . .\n1  R \\ B .\n2  . B \\ R\n3  . . R \\"
      })
  void readsSimInManyForms(String text) {
    assertThat(sim(text)).containsExactly("0-1,2-3/1-2");
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      Board 1;red: 0-1;blue: 1-2;Board 2;red: 2-3;blue: 0-3 | line 5: expected one list for red
      red: 0-1;Computer: 1-2                                | line 2: expected red: or blue:
      red: 0-1;and also 2-3;blue: 1-2                       | line 2: expected red: or blue:
      red: 0 1 and 2 3;blue: 1 2                            | found 'and 2 3'
      """)
  void neitherDropsNorMergesSimsLists(String lines, String message) {
    assertThatThrownBy(() -> sim(lines.replace(';', '\n'))).hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      0-1/0-1                            | drawn twice
      0-4/                               | from 0 to 3
      0-1,2-3/                           | 2 red and 0 blue
      0-1/ red                           | red moves first
      0-1,2/1-2                          | a line such as 0-1
      0 1 0 0~0 0 0 0~0 0 0 0~0 0 0 0    | the same entry for 0-1 and 1-0
      0 1 0~1 0 0~0 0 0                  | line 1
      """)
  void namesTheCauseInSim(String text, String cause) {
    assertThatThrownBy(() -> sim(text.replace('~', '\n')))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
      hexapawn  | 1. C1-C2 b3xc2      | xx./..o/o.o x
      hexapawn  | c1 c2, b3 c2        | xx./..o/o.o x
      sim       | (1,0) (2, 3)        | 0-1/2-3
      sim       | 1 0, 2 3            | 0-1/2-3
      sim       | 0-1,2-3             | 0-1/2-3
      sim       | 30                  | 0-3/
      tictactoe | 1.B2 a1             | o../.x./...
      """)
  void readsMovesAsTheyAreTyped(String name, String moves, String end) {
    Game game = Games.named(name).game();
    assertThat(game.notation()
            .position(MoveList.read(moves, game, game.rules().start()).end()))
        .isEqualTo(end);
  }

  @Test
  void damagedBoardsAreReadOrRefused() {
    Fuzz fuzz = new Fuzz(2);
    for (int i = 0; i < 1000; i++) {
      fuzz.read("xx./..x/ooo o", BoardTextTest::pawns);
      fuzz.read("x\n.\no\nx", BoardTextTest::pawns);
      fuzz.read("B\nppp\n..P\nPP.", BoardTextTest::pawns);
      fuzz.read("\t0\t1\t2\t3\n0:\t\t1\n1:\t1\n2:\n3:", BoardTextTest::sim);
      fuzz.read("red: (0,1)\nblue:", BoardTextTest::sim);
    }
  }
}
