package org.plyground.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.DynamicNode;
import org.plyground.game.Layout.Mark;
import org.plyground.game.Layout.Span;
import org.plyground.game.text.MoveList;
import org.plyground.game.text.PositionFile;

/** What every game must get right. A game joins with one call of {@link #of}. */
public final class Conformance {
  private static final int GAMES = 12;

  private final Game game;
  private final Rules rules;
  private final Notation notation;
  private final Layout layout;
  private final List<FinishedGame> games = new ArrayList<>();
  private final List<Position> positions;

  private Conformance(Game game) {
    this.game = game;
    rules = game.rules();
    notation = game.notation();
    layout = game.layout();
    Player random = new RandomPlayer(rules, new SplittableRandom(1));
    for (int i = 0; i < GAMES; i++) {
      games.add(new Referee(rules).play(rules.start(), random, random, Job.NONE));
    }
    positions =
        games.stream().flatMap(one -> one.positions().stream()).distinct().toList();
  }

  /**
   * The tests of one game.
   *
   * @param symmetries every symmetry of the board, as the spot to which it takes each spot
   * @param perft the known numbers of move sequences of length 1, 2, and so on
   */
  public static DynamicNode of(Game game, List<int[]> symmetries, long... perft) {
    Conformance suite = new Conformance(game);
    return DynamicContainer.dynamicContainer(
        game.name(),
        Stream.of(
            dynamicTest("perft", () -> suite.perftAgrees(perft)),
            dynamicTest("rules", suite::rulesAgreeWithThemselves),
            dynamicTest("symmetry", () -> suite.symmetryIsExact(symmetries)),
            dynamicTest("notation", suite::readingUndoesPrinting),
            dynamicTest("layout", suite::layoutShowsEverything),
            dynamicTest("damaged text", suite::damagedTextIsReadOrRefused)));
  }

  private void perftAgrees(long[] known) {
    assertThat(Perft.count(rules, rules.start(), known.length, Job.NONE)).containsExactly(known);
  }

  private void rulesAgreeWithThemselves() {
    games.forEach(one -> assertThat(one.positions()).doesNotHaveDuplicates());
    for (Position position : positions) {
      int[] moves = rules.moves(position);
      assertThat(moves).as(notation.diagram(position)).doesNotHaveDuplicates();
      assertThat(rules.over(position.a(), position.b()))
          .as(notation.diagram(position))
          .isEqualTo(moves.length == 0);
    }
  }

  /** All images of a position have one representative, and it is one of them. */
  private void symmetryIsExact(List<int[]> symmetries) {
    Symmetry symmetry = rules.newSymmetry();
    int stride = 1 + positions.size() * symmetries.size() / 20_000;
    for (int i = 0; i < positions.size(); i += stride) {
      Position position = positions.get(i);
      Set<Position> images = new HashSet<>();
      symmetries.forEach(spots -> images.add(image(position, spots)));
      Set<Position> chosen = images.stream().map(symmetry::canonical).collect(Collectors.toSet());
      assertThat(chosen).as(notation.diagram(position)).hasSize(1).allMatch(images::contains);
    }
  }

  private Position image(Position position, int[] spots) {
    List<Mark> moved = layout.marks(position).stream()
        .map(mark -> new Mark(
            mark.side(), new Span(spots[mark.span().from()], spots[mark.span().to()])))
        .toList();
    return layout.position(moved, position.toMove());
  }

  private void readingUndoesPrinting() {
    StringBuilder file = new StringBuilder();
    for (Position position : positions) {
      String text = notation.position(position);
      file.append(text).append("\r\n");
      assertThat(text + notation.diagram(position)).matches("[\n -~]+");
      assertThat(notation.parsePosition(text)).as(text).isEqualTo(position);
      assertThat(notation.parsePosition(" " + text.toUpperCase(Locale.ROOT) + " "))
          .as(text)
          .isEqualTo(position);
    }
    assertThat(PositionFile.read(file.toString(), notation)).isEqualTo(positions);
    for (FinishedGame one : games) {
      List<String> moves = new ArrayList<>();
      for (int i = 0; i < one.moves().size(); i++) {
        moves.add(notation.move(one.positions().get(i), one.moves().get(i)));
      }
      assertThat(MoveList.read(String.join(" ", moves), game, rules.start()))
          .isEqualTo(new MoveList(one.moves(), one.last()));
    }
  }

  private void layoutShowsEverything() {
    assertThat(layout.spots()).allSatisfy(spot -> {
      assertThat(spot.x()).isBetween(0.0, layout.width());
      assertThat(spot.y()).isBetween(0.0, layout.height());
    });
    for (Position position : positions) {
      assertThat(layout.position(layout.marks(position), position.toMove())).isEqualTo(position);
      assertThat(Arrays.stream(rules.moves(position)))
          .as(notation.diagram(position))
          .allMatch(move -> layout
              .move(rules, position, layout.span(position, move))
              .orElseThrow()
              .equals(move));
    }
    games.forEach(one -> assertThat(layout.decisive(one.last()))
        .allMatch(spot -> spot >= 0 && spot < layout.spots().size()));
  }

  /** Whatever a reader accepts is sound, and whatever it refuses gets a message for the user. */
  private void damagedTextIsReadOrRefused() {
    Fuzz fuzz = new Fuzz(game.name().hashCode());
    for (int i = 0; i < 300; i++) {
      Position position = positions.get(i % positions.size());
      fuzz.read(i % 2 == 0 ? notation.position(position) : notation.diagram(position), text -> {
        for (Position read : PositionFile.read(text, notation)) {
          assertThat(notation.parsePosition(notation.position(read))).isEqualTo(read);
        }
      });
      for (int move : Arrays.stream(rules.moves(position)).limit(1).toArray()) {
        fuzz.read(notation.move(position, move), text -> MoveList.read(text, game, position));
      }
    }
  }
}
