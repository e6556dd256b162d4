package org.plyground.ui;

import com.formdev.flatlaf.icons.FlatAbstractIcon;
import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import javax.swing.Icon;
import org.plyground.catalog.Games;
import org.plyground.draw.BoardPainter;
import org.plyground.draw.Palette;
import org.plyground.draw.Pen;
import org.plyground.draw.Typeface;
import org.plyground.game.Side;
import org.plyground.ui.theme.Theme;

/** The window's few pictures. They are drawn, so they are sharp at any size and suit any theme. */
final class Icons {
  static final Icon UNDO = glyph(
      new double[] {6, 2, 2.5, 5.5, 6, 9},
      new double[] {2.5, 5.5, 10, 5.5, 12.6, 6.6, 13.7, 9.3, 12.6, 12, 10, 13, 6, 13});
  static final Icon REDO = glyph(
      new double[] {10, 2, 13.5, 5.5, 10, 9},
      new double[] {13.5, 5.5, 6, 5.5, 3.4, 6.6, 2.3, 9.3, 3.4, 12, 6, 13, 10, 13});
  static final Icon SWAP =
      glyph(new double[] {2, 5, 14, 5, 11, 2}, new double[] {14, 11, 2, 11, 5, 14});
  static final Icon START = glyph(new double[] {4, 3, 4, 13}, new double[] {12, 3, 7, 8, 12, 13});
  static final Icon BACK = glyph(new double[] {10, 3, 5, 8, 10, 13});
  static final Icon FORWARD = glyph(new double[] {6, 3, 11, 8, 6, 13});
  static final Icon END = glyph(new double[] {12, 3, 12, 13}, new double[] {4, 3, 9, 8, 4, 13});
  static final Icon HELP = glyph(
      new double[] {4.8, 5, 5.7, 3, 8, 2, 10.3, 3, 11.2, 5, 10.4, 6.8, 8.4, 8.3, 8, 10},
      new double[] {8, 13.2, 8, 13.5});
  static final Icon DOWN = glyph(new double[] {5, 6.5, 8.5, 10, 12, 6.5});

  private Icons() {}

  /** Each stroke is the x and y of its corners, in a square of 16. */
  private static Icon glyph(double[]... strokes) {
    Path2D path = new Path2D.Double();
    for (double[] stroke : strokes) {
      path.moveTo(stroke[0], stroke[1]);
      for (int i = 2; i < stroke.length; i += 2) {
        path.lineTo(stroke[i], stroke[i + 1]);
      }
    }
    return new FlatAbstractIcon(16, 16, null) {
      @Override
      protected void paintIcon(Component owner, Graphics2D g) {
        Typeface.prepare(g);
        Pen.draw(g, path, Palette.fade(Theme.palette().ink(), owner.isEnabled() ? 0.85 : 0.3), 1.5);
      }
    };
  }

  /** The application's icon: the corner of a board, with a pawn of each side. */
  static BufferedImage application(int size) {
    BufferedImage image = new BufferedImage(size, size, BufferedImage.TYPE_INT_ARGB);
    Graphics2D g = image.createGraphics();
    Typeface.prepare(g);
    g.scale(size / 64.0, size / 64.0);
    Pen.fill(g, new RoundRectangle2D.Double(0, 0, 64, 64, 22, 22), Palette.LIGHT.accent());
    BoardPainter painter = new BoardPainter(
        Games.pawns(3, 3).game().layout(), new Rectangle(0, 0, 120, 120), Palette.LIGHT);
    for (Side side : Side.values()) {
      Point2D at = side == Side.FIRST ? new Point2D.Double(21, 21) : new Point2D.Double(43, 43);
      painter.mark(g, side, at, at, 1);
    }
    g.dispose();
    return image;
  }
}
