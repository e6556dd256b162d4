package org.plyground.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.function.Function;
import org.plyground.train.Curve.Point;
import org.plyground.train.Verdict;

/**
 * Losses, boards and gaps against games played. Their sizes differ widely, so each has a strip of
 * its own, scaled to its peak and named with its latest value.
 *
 * @param points at least one
 * @param stored what to call the boards
 */
public record CurveChart(
    List<Point> points, String stored, Palette palette, double width, double height)
    implements Picture {
  private static final double LABELS = 74;
  private static final double AXIS = 16;

  @Override
  public void paint(Graphics2D g) {
    strip(g, 0, "Losses", palette.muted(), point -> OptionalLong.of(point.losses()));
    strip(g, 1, stored, palette.accent(), point -> OptionalLong.of(point.boards()));
    strip(g, 2, "Gaps", palette.loss(), Point::gaps);
    g.setColor(palette.muted());
    Typeface.left(g, "0", LABELS, height - 3, 11);
    Typeface.right(g, Verdict.count(games(), "game", "s"), width - 1, height - 3, 11);
  }

  private long games() {
    return points.get(points.size() - 1).games();
  }

  private void strip(
      Graphics2D g, int row, String name, Color colour, Function<Point, OptionalLong> measure) {
    double step = (height - AXIS) / 3;
    double bottom = (row + 1) * step;
    List<Point> known =
        points.stream().filter(point -> measure.apply(point).isPresent()).toList();
    long peak =
        known.stream().map(measure).mapToLong(OptionalLong::orElseThrow).max().orElse(0);
    Path2D line = new Path2D.Double();
    long value = 0;
    double x = LABELS;
    for (Point point : known) {
      value = measure.apply(point).orElseThrow();
      x = LABELS + (width - LABELS - 2) * (double) point.games() / (double) Math.max(1, games());
      double y = bottom - (step - 7) * (double) value / (double) Math.max(1, peak);
      if (line.getCurrentPoint() == null) {
        line.moveTo(x, y);
      }
      line.lineTo(x, y);
    }
    Pen.draw(
        g,
        new Line2D.Double(LABELS, bottom, width - 2, bottom),
        Palette.fade(palette.muted(), 0.4),
        1);
    if (!known.isEmpty()) {
      Path2D area = new Path2D.Double(line);
      area.lineTo(x, bottom);
      area.lineTo(LABELS, bottom);
      Pen.fill(g, area, Palette.fade(colour, 0.16));
      Pen.draw(g, line, colour, 1.6);
    }
    g.setColor(palette.muted());
    Typeface.left(g, name, 0, bottom - 17, 11);
    g.setColor(palette.ink());
    Typeface.left(
        g, known.isEmpty() ? "?" : String.format(Locale.ROOT, "%,d", value), 0, bottom - 2, 13);
  }
}
