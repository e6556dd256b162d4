package org.plyground.draw.tree;

import java.awt.geom.Rectangle2D;
import java.util.Optional;
import org.plyground.draw.Blocks;
import org.plyground.draw.Picture;
import org.plyground.draw.Typeface;
import org.plyground.game.Game;
import org.plyground.game.Position;
import org.plyground.game.Side;

/** One position for a slide: the board, and under it whose turn it is. */
public final class PositionPicture {
  private static final double LONGER_SIDE = 360;

  private PositionPicture() {}

  public static Picture of(Game game, Position position) {
    double unit = LONGER_SIDE / Math.max(game.layout().width(), game.layout().height());
    double height = unit * game.layout().height();
    String caption = game.rules()
        .outcome(position)
        .map(end -> end.why(game.notation().side(Side.FIRST), game.notation().side(Side.SECOND)))
        .orElse(game.notation().side(position.toMove()) + " to move");
    double width = Math.max(unit * game.layout().width(), Typeface.width(caption, 16));
    Picture picture = Picture.of(width, height + 28, g -> {
      Rectangle2D box = new Rectangle2D.Double(0, 0, width, height);
      Inks.SLIDE.board(g, game, position, Optional.empty(), box);
      g.setColor(Inks.SLIDE.ink());
      Typeface.centre(g, caption, width / 2, height + 24, 16);
    });
    return Blocks.padded(picture, 16);
  }
}
