package org.plyground.draw;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.plyground.game.Layout;
import org.plyground.game.Layout.Span;
import org.plyground.game.Layout.Spot;
import org.plyground.game.Layout.Style;

/** A layout fitted into the middle of a box: where each spot is, and which spot a point is on. */
public final class BoardGeometry {
  private static final double DOT_REACH = 0.65;

  private final Style style;
  private final List<Spot> spots;
  private final Rectangle2D bounds;
  private final double unit;
  private final boolean flipped;

  /** Only a board on which the sides face each other is ever flipped. */
  public BoardGeometry(Layout layout, Rectangle2D box, boolean flipped) {
    style = layout.style();
    spots = layout.spots();
    unit = Math.max(
        0.01, Math.min(box.getWidth() / layout.width(), box.getHeight() / layout.height()));
    double width = unit * layout.width();
    double height = unit * layout.height();
    bounds = new Rectangle2D.Double(
        box.getCenterX() - width / 2, box.getCenterY() - height / 2, width, height);
    this.flipped = flipped && style == Style.CHEQUERED;
  }

  public Style style() {
    return style;
  }

  public List<Spot> spots() {
    return spots;
  }

  public Rectangle2D bounds() {
    return bounds;
  }

  /** The side of a square. */
  public double unit() {
    return unit;
  }

  public Point2D centre(int spot) {
    double x = spots.get(spot).x() * unit;
    double y = spots.get(spot).y() * unit;
    return flipped
        ? new Point2D.Double(bounds.getMaxX() - x, bounds.getMaxY() - y)
        : new Point2D.Double(bounds.getX() + x, bounds.getY() + y);
  }

  public Rectangle2D square(int spot) {
    Point2D centre = centre(spot);
    return new Rectangle2D.Double(centre.getX() - unit / 2, centre.getY() - unit / 2, unit, unit);
  }

  /** The square under a point, or the dot near it. */
  public OptionalInt spotAt(Point2D point) {
    return IntStream.range(0, spots.size())
        .filter(spot -> style == Style.DOTS
            ? centre(spot).distance(point) <= DOT_REACH * unit
            : square(spot).contains(point))
        .findFirst();
  }

  Line2D line(Span span) {
    return new Line2D.Double(centre(span.from()), centre(span.to()));
  }

  /** A point on a move that is clear of the others, so that a label there is plainly its own. */
  Point2D anchor(Span span) {
    Point2D from = centre(span.from());
    Point2D to = centre(span.to());
    if (style != Style.DOTS) {
      // Two captures can cross in the middle.
      return between(from, to, from.distance(to) > 1.2 * unit ? 0.31 : 0.46);
    }
    Point2D best = between(from, to, 0.5);
    double most = 0;
    for (int percent = 50; percent >= 20; percent -= 3) {
      Point2D at = between(from, to, percent / 100.0);
      double room = Math.min(roomAround(at, span), unit * 0.4);
      if (room > most) {
        most = room;
        best = at;
      }
    }
    return best;
  }

  private double roomAround(Point2D point, Span own) {
    double room = Double.MAX_VALUE;
    for (int u = 0; u < spots.size(); u++) {
      for (int v = u + 1; v < spots.size(); v++) {
        if (u != Math.min(own.from(), own.to()) || v != Math.max(own.from(), own.to())) {
          room = Math.min(room, line(new Span(u, v)).ptSegDist(point));
        }
      }
    }
    return room;
  }

  /** The point that lies a share of the way from one point to another. */
  public static Point2D between(Point2D from, Point2D to, double share) {
    return new Point2D.Double(
        from.getX() + (to.getX() - from.getX()) * share,
        from.getY() + (to.getY() - from.getY()) * share);
  }
}
