package org.plyground.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyground.catalog.Games;
import org.plyground.game.Game;
import org.plyground.game.Position;

class BoardPainterTest {
  private static final Rectangle BOX = new Rectangle(20, 20, 120, 120);

  private static BufferedImage paint(Game game, Position position, Palette palette) {
    BufferedImage image = new BufferedImage(160, 160, BufferedImage.TYPE_INT_ARGB);
    new BoardPainter(game.layout(), BOX, palette).paint(image.createGraphics(), position);
    return image;
  }

  private static List<Integer> pixels(BufferedImage image) {
    return Arrays.stream(image.getRGB(0, 0, 160, 160, null, 0, 160)).boxed().toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"hexapawn", "sim", "tictactoe"})
  void paperIsGreyAndStillTellsEveryPositionApart(String name) {
    Game game = Games.named(name).game();
    List<Position> positions = game.rules().successors(game.rules().start()).stream()
        .limit(2)
        .flatMap(position -> game.rules().successors(position).stream())
        .toList();
    Set<List<Integer>> pictures = positions.stream()
        .map(position -> pixels(paint(game, position, Palette.PRINT)))
        .collect(Collectors.toSet());
    assertThat(pictures.size()).isEqualTo(positions.size());
    assertThat(pictures.stream()
            .flatMap(List::stream)
            .allMatch(rgb -> (rgb & 255) == (rgb >> 16 & 255)))
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(strings = {"pawns:8x3", "pawns:3x8", "sim:10", "tictactoe"})
  void everySpotIsFoundWhereItIsPaintedEitherWayUp(String name) {
    for (boolean flipped : List.of(false, true)) {
      BoardGeometry geometry = new BoardGeometry(Games.named(name).game().layout(), BOX, flipped);
      for (int spot = 0; spot < geometry.spots().size(); spot++) {
        assertThat(BOX.contains(geometry.centre(spot))).isTrue();
        assertThat(geometry.spotAt(geometry.centre(spot))).hasValue(spot);
      }
    }
  }
}
