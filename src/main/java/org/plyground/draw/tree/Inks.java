package org.plyground.draw.tree;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Stroke;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import org.plyground.draw.BoardPainter;
import org.plyground.draw.Palette;
import org.plyground.game.Game;
import org.plyground.game.Layout.Span;
import org.plyground.game.Position;

/**
 * What a tree is drawn with. No colour carries a meaning alone: weight and dashes say the same.
 *
 * @param flipped whether boards are upside down
 */
public record Inks(Palette palette, boolean flipped) {
  public static final Inks PRINT = new Inks(Palette.PRINT, false);
  public static final Inks SLIDE = new Inks(Palette.LIGHT, false);

  static final Stroke THIN = new BasicStroke(1);
  static final Stroke MEDIUM = new BasicStroke(1.8f);
  static final Stroke BOLD = new BasicStroke(2.6f, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND);
  static final Stroke DASHED =
      new BasicStroke(1, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, new float[] {3, 3}, 0);

  public Color paper() {
    return palette.surface();
  }

  Color ink() {
    return palette.ink();
  }

  Color muted() {
    return palette.muted();
  }

  Color faded() {
    return Palette.fade(ink(), 0.5);
  }

  public Color accent() {
    return palette.accent();
  }

  public Color alarm() {
    return palette.red();
  }

  /** Paints a board with the move that led to it and, if the game is over, with the reason. */
  void board(Graphics2D g, Game game, Position position, Optional<Span> move, Rectangle2D box) {
    BoardPainter painter = new BoardPainter(game.layout(), box, palette, flipped);
    painter.paint(g, position, move);
    if (game.rules().outcome(position).isPresent()) {
      painter.ending(g, position);
    }
  }
}
