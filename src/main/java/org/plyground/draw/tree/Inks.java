package org.plyground.draw.tree;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Stroke;
import java.awt.geom.Rectangle2D;
import java.util.Optional;
import org.plyground.draw.BoardPainter;
import org.plyground.draw.Palette;
import org.plyground.draw.Picture;
import org.plyground.game.Game;
import org.plyground.game.Layout.Span;
import org.plyground.game.Layout.Style;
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

  private static final double WIDTH_WITH_NUMBERS = 104;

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
    // A board of dots is painted large and then shrunk, so that it keeps the numbers that moves
    // use.
    boolean dots = game.layout().style() == Style.DOTS;
    double scale = dots ? Math.min(1, box.getWidth() / WIDTH_WITH_NUMBERS) : 1;
    Rectangle2D full =
        new Rectangle2D.Double(0, 0, box.getWidth() / scale, box.getHeight() / scale);
    BoardPainter painter = new BoardPainter(game.layout(), full, palette, flipped);
    Picture picture = Picture.of(full.getWidth(), full.getHeight(), own -> {
      painter.paint(own, position, move);
      if (game.rules().outcome(position).isPresent()) {
        painter.ending(own, position);
      }
    });
    picture.paintAt(g, box.getX(), box.getY(), scale);
  }
}
