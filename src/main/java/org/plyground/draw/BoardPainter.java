package org.plyground.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
import org.plyground.game.Grid;
import org.plyground.game.Layout;
import org.plyground.game.Layout.Mark;
import org.plyground.game.Layout.Span;
import org.plyground.game.Layout.Style;
import org.plyground.game.Position;
import org.plyground.game.Side;

/**
 * Paints any position of any game, from a thumbnail to a projector's board. {@link #paint} does it
 * all; a board that moves calls the layers itself: surface, marks, dots.
 */
public final class BoardPainter {
  private static final Color DARK_PAWN = new Color(0x282828);
  private static final Color LIGHT_PAWN = new Color(0xFCFCFC);

  private final Layout layout;
  private final BoardGeometry geometry;
  private final Palette palette;
  private final double unit;
  private final boolean large;

  public BoardPainter(Layout layout, Rectangle2D box, Palette palette, boolean flipped) {
    this.layout = layout;
    this.palette = palette;
    geometry = new BoardGeometry(layout, box, flipped);
    unit = geometry.unit();
    large = layout.style() == Style.DOTS ? geometry.bounds().getWidth() >= 100 : unit >= 36;
  }

  public BoardPainter(Layout layout, Rectangle2D box, Palette palette) {
    this(layout, box, palette, false);
  }

  public void paint(Graphics2D g, Position position) {
    paint(g, position, Optional.empty());
  }

  public void paint(Graphics2D original, Position position, Optional<Span> lastMove) {
    Graphics2D g = (Graphics2D) original.create();
    Typeface.prepare(g);
    surface(g, lastMove);
    layout.marks(position).forEach(mark -> mark(g, mark, 1));
    dots(g);
    g.dispose();
  }

  public BoardGeometry geometry() {
    return geometry;
  }

  /** The empty board, with its coordinates and the last move's tint. */
  public void surface(Graphics2D g, Optional<Span> lastMove) {
    Rectangle2D board = geometry.bounds();
    if (layout.style() == Style.CHEQUERED) {
      Pen.fill(g, board, palette.lightSquare());
      for (int spot = 0; spot < geometry.spots().size(); spot++) {
        if ((int) (geometry.spots().get(spot).x() + geometry.spots().get(spot).y()) % 2 == 0) {
          Pen.fill(g, geometry.square(spot), palette.darkSquare());
        }
      }
    } else {
      Pen.fill(g, board, palette.surface());
    }
    lastMove.ifPresent(move -> tint(g, move, palette.highlight()));
    if (layout.style() == Style.GRID) {
      grid(g, board);
    }
    Pen.draw(
        g, board, Palette.fade(palette.muted(), palette.equals(Palette.PRINT) ? 1 : 0.35), 0.75);
    if (large && layout.style() != Style.DOTS) {
      coordinates(g, board);
    }
  }

  private void grid(Graphics2D g, Rectangle2D board) {
    Path2D lines = new Path2D.Double();
    for (int i = 1; i < layout.width(); i++) {
      lines.moveTo(board.getX() + i * unit, board.getY() + unit / 8);
      lines.lineTo(board.getX() + i * unit, board.getMaxY() - unit / 8);
    }
    for (int i = 1; i < layout.height(); i++) {
      lines.moveTo(board.getX() + unit / 8, board.getY() + i * unit);
      lines.lineTo(board.getMaxX() - unit / 8, board.getY() + i * unit);
    }
    Pen.draw(g, lines, palette.muted(), Math.max(0.6, unit / 60));
  }

  /** Ranks along the left edge and files along the bottom, in the corners of their squares. */
  private void coordinates(Graphics2D g, Rectangle2D board) {
    double size = Math.max(7, 5 + unit * 0.075);
    g.setColor(Palette.fade(palette.ink(), 0.8));
    for (int spot = 0; spot < geometry.spots().size(); spot++) {
      Rectangle2D square = geometry.square(spot);
      String name = geometry.spots().get(spot).name();
      if (square.getX() < board.getX() + unit / 2) {
        Typeface.left(
            g, name.substring(1), square.getX() + size * 0.3, square.getY() + size * 1.05, size);
      }
      if (square.getMaxY() > board.getMaxY() - unit / 2) {
        Typeface.right(
            g,
            name.substring(0, 1),
            square.getMaxX() - size * 0.3,
            square.getMaxY() - size * 0.35,
            size);
      }
    }
  }

  /** Colours the squares of a move, or the ground beside its line. */
  public void tint(Graphics2D g, Span span, Color colour) {
    if (layout.style() == Style.DOTS) {
      Pen.draw(g, geometry.line(span), colour, lineWidth() * 2.8);
      return;
    }
    Pen.fill(g, geometry.square(span.from()), colour);
    if (span.to() != span.from()) {
      Pen.fill(g, geometry.square(span.to()), colour);
    }
  }

  public void mark(Graphics2D g, Mark mark, double opacity) {
    mark(
        g,
        mark.side(),
        geometry.centre(mark.span().from()),
        geometry.centre(mark.span().to()),
        opacity);
  }

  /** A line between any two points, or a piece on the second. */
  public void mark(Graphics2D g, Side side, Point2D from, Point2D to, double opacity) {
    Color colour = Palette.fade(palette.of(side), opacity);
    switch (layout.style()) {
      case CHEQUERED -> pawn(g, side, to, opacity);
      case GRID -> Pen.draw(g, letter(side, to, unit * 0.27), colour, unit * 0.09);
      case DOTS -> {
        // The second side's lines differ in more than colour.
        Line2D line = new Line2D.Double(from, to);
        if (side == Side.FIRST) {
          Pen.draw(g, line, colour, lineWidth());
        } else if (large && !palette.equals(Palette.PRINT)) {
          Pen.draw(g, line, colour, lineWidth() * 1.15);
          Pen.draw(g, line, Palette.fade(palette.surface(), opacity), lineWidth() * 0.22);
        } else {
          Pen.dash(g, line, colour, lineWidth(), 1.6);
        }
      }
    }
  }

  private void pawn(Graphics2D g, Side side, Point2D at, double opacity) {
    Color body = Palette.fade(side == Side.FIRST ? DARK_PAWN : LIGHT_PAWN, opacity);
    Color letter = Palette.fade(side == Side.FIRST ? LIGHT_PAWN : DARK_PAWN, opacity);
    double radius = unit * (large ? 0.35 : 0.39);
    if (large && !palette.equals(Palette.PRINT)) {
      Point2D below = new Point2D.Double(at.getX(), at.getY() + unit * 0.03);
      Pen.fill(g, Pen.circle(below, radius * 1.03), Palette.fade(Color.BLACK, 0.22 * opacity));
    }
    Pen.fill(g, Pen.circle(at, radius), body);
    Pen.draw(g, Pen.circle(at, radius), Palette.fade(DARK_PAWN, opacity), Math.max(0.6, unit / 90));
    if (large) {
      Pen.draw(g, Pen.circle(at, radius * 0.8), Palette.fade(letter, 0.25), unit / 90);
    }
    Pen.draw(g, letter(side, at, radius * 0.38), letter, radius * (large ? 0.13 : 0.19));
  }

  private static Shape letter(Side side, Point2D at, double radius) {
    return side == Side.FIRST ? Pen.cross(at, radius * 0.87) : Pen.circle(at, radius);
  }

  /** The numbered dots, which lie over the lines. */
  public void dots(Graphics2D g) {
    for (int spot = 0; layout.style() == Style.DOTS && spot < geometry.spots().size(); spot++) {
      Point2D at = geometry.centre(spot);
      double radius = large ? Math.max(6, unit * 0.24) : unit * 0.24;
      Pen.fill(g, Pen.circle(at, radius), palette.ink());
      if (large) {
        g.setColor(palette.surface());
        Typeface.centre(
            g,
            geometry.spots().get(spot).name(),
            at.getX(),
            at.getY() + radius * 0.44,
            radius * 1.25);
      }
    }
  }

  /** Shows why a game is over: the triangle, the row, or the pawns that decided it. */
  public void ending(Graphics2D g, Position finished) {
    List<Point2D> spots =
        layout.decisive(finished).stream().map(geometry::centre).toList();
    if (layout.style() == Style.CHEQUERED) {
      // The pawns of the side to move are stuck; one of the other side has got through.
      boolean stuck = layout.decisive(finished).stream()
          .allMatch(spot -> layout.marks(finished).contains(Grid.piece(finished.toMove(), spot)));
      spots.forEach(at -> Pen.draw(
          g, Pen.circle(at, unit * 0.42), stuck ? palette.loss() : palette.win(), unit * 0.05));
    } else if (!spots.isEmpty()) {
      Path2D figure = new Path2D.Double();
      figure.moveTo(spots.get(0).getX(), spots.get(0).getY());
      spots.forEach(at -> figure.lineTo(at.getX(), at.getY()));
      if (layout.style() == Style.GRID) {
        Pen.draw(g, figure, Palette.fade(palette.ink(), 0.75), unit * 0.06);
      } else {
        Pen.fill(g, figure, Palette.fade(palette.of(finished.toMove().other()), 0.3));
        dots(g);
      }
    }
  }

  /** A move that could be made: an arrow, a dashed line or a ring. */
  public void arrow(Graphics2D g, Span span, Color colour) {
    Point2D from = geometry.centre(span.from());
    Point2D to = geometry.centre(span.to());
    switch (layout.style()) {
      case CHEQUERED -> {
        double length = from.distance(to) / unit;
        Shape arrow = Pen.arrow(
            BoardGeometry.between(from, to, 0.26 / length),
            BoardGeometry.between(to, from, 0.14 / length),
            unit * (large ? 0.075 : 0.11));
        Pen.draw(g, arrow, Palette.fade(palette.surface(), 0.8), unit * 0.02);
        Pen.fill(g, arrow, colour);
      }
      case GRID -> Pen.dash(g, Pen.circle(to, unit * 0.3), colour, unit * 0.03, 2);
      case DOTS -> Pen.dash(g, clearOfDots(span), colour, lineWidth() * 0.35, 2.5);
    }
  }

  /** A line that a side must not draw, dotted a little to that side's own side of it. */
  public void warning(Graphics2D g, Mark mark) {
    Line2D line = clearOfDots(mark.span());
    double aside =
        (mark.side() == Side.FIRST ? 0.06 : -0.06) * unit / line.getP1().distance(line.getP2());
    double dx = (line.getY2() - line.getY1()) * aside;
    double dy = (line.getX1() - line.getX2()) * aside;
    line.setLine(line.getX1() + dx, line.getY1() + dy, line.getX2() + dx, line.getY2() + dy);
    Pen.dash(
        g, line, palette.of(mark.side()), lineWidth() * 0.45, mark.side() == Side.FIRST ? 0 : 1);
  }

  private Line2D clearOfDots(Span span) {
    Point2D from = geometry.centre(span.from());
    Point2D to = geometry.centre(span.to());
    double clear = 0.34 * unit / from.distance(to);
    return new Line2D.Double(
        BoardGeometry.between(from, to, clear), BoardGeometry.between(to, from, clear));
  }

  /** A move that is ruled out. */
  public void crossedOut(Graphics2D g, Span span) {
    arrow(g, span, palette.muted());
    Shape cross = Pen.cross(geometry.anchor(span), unit * 0.085);
    Pen.draw(g, cross, palette.surface(), unit * 0.075);
    Pen.draw(g, cross, palette.loss(), unit * 0.04);
  }

  /** A few letters on a move. */
  public void label(Graphics2D g, Span span, String text, Color colour) {
    Point2D at = geometry.anchor(span);
    double size = Math.min(unit * 0.36, 7 + unit * 0.07);
    double height = size * 1.45;
    double width = Math.max(height, Typeface.width(text, size) + size * 0.8);
    Shape tag = new RoundRectangle2D.Double(
        at.getX() - width / 2, at.getY() - height / 2, width, height, height, height);
    Pen.draw(g, tag, palette.surface(), size / 6);
    Pen.fill(g, tag, colour);
    g.setColor(palette.surface());
    Typeface.centre(g, text, at.getX(), at.getY() + size * 0.35, size);
  }

  private double lineWidth() {
    return large ? Math.max(2, unit * 0.085) : unit * 0.15;
  }
}
