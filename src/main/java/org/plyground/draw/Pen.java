package org.plyground.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;

/** The few shapes and strokes that boards are made of. */
public final class Pen {
  private Pen() {}

  public static void fill(Graphics2D g, Shape shape, Color colour) {
    g.setColor(colour);
    g.fill(shape);
  }

  public static void draw(Graphics2D g, Shape shape, Color colour, double width) {
    g.setColor(colour);
    g.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
    g.draw(shape);
  }

  /** Draws in dashes of a length that is given in widths of the line; 0 gives dots. */
  public static void dash(Graphics2D g, Shape shape, Color colour, double width, double length) {
    float[] pattern = {(float) (width * Math.max(length, 0.01)), (float) (width * 2.2)};
    g.setColor(colour);
    g.setStroke(new BasicStroke(
        (float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, pattern, 0));
    g.draw(shape);
  }

  public static Shape circle(Point2D centre, double radius) {
    return new Ellipse2D.Double(
        centre.getX() - radius, centre.getY() - radius, 2 * radius, 2 * radius);
  }

  public static Shape cross(Point2D centre, double reach) {
    double x = centre.getX();
    double y = centre.getY();
    Path2D cross = new Path2D.Double(new Line2D.Double(x - reach, y - reach, x + reach, y + reach));
    cross.append(new Line2D.Double(x - reach, y + reach, x + reach, y - reach), false);
    return cross;
  }

  /** The outline of an arrow whose shaft has a given width. */
  static Shape arrow(Point2D from, Point2D tip, double width) {
    double length = from.distance(tip);
    double neck = length - 2.4 * width;
    Path2D arrow = new Path2D.Double();
    arrow.moveTo(0, -width / 2);
    arrow.lineTo(neck, -width / 2);
    arrow.lineTo(neck, -1.5 * width);
    arrow.lineTo(length, 0);
    arrow.lineTo(neck, 1.5 * width);
    arrow.lineTo(neck, width / 2);
    arrow.lineTo(0, width / 2);
    arrow.closePath();
    AffineTransform place = AffineTransform.getTranslateInstance(from.getX(), from.getY());
    place.rotate(tip.getX() - from.getX(), tip.getY() - from.getY());
    return place.createTransformedShape(arrow);
  }
}
