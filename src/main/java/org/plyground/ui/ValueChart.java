package org.plyground.ui;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import javax.swing.JPanel;
import org.plyground.draw.Palette;
import org.plyground.draw.Pen;
import org.plyground.draw.Typeface;
import org.plyground.game.Position;
import org.plyground.game.Side;
import org.plyground.sitting.Review;
import org.plyground.sitting.Sitting;
import org.plyground.sitting.Verdict;
import org.plyground.ui.theme.Theme;

/** Who would win with best play after each move. The nearer the edge, the quicker the win. */
final class ValueChart extends JPanel {
  private static final long serialVersionUID = 1;

  private final Table table;

  ValueChart(Table table) {
    this.table = table;
    Widgets.named(this, "Value after each move");
    setToolTipText("Who wins with best play after each move; the nearer the edge, the sooner");
    addMouseListener(new MouseAdapter() {
      @Override
      public void mousePressed(MouseEvent event) {
        table.change(sitting -> sitting.goTo((int) Math.round((event.getX() - left()) / step())));
      }
    });
    table.watch(this::repaint);
  }

  private static double left() {
    return UIScale.scale(64);
  }

  private double step() {
    return (getWidth() - left() - UIScale.scale(10))
        / Math.max(4, table.sitting().line().length());
  }

  private Point2D point(int place, Position position, Verdict verdict) {
    double height = verdict
        .result()
        .winner(position.toMove())
        .map(side -> (side == Side.FIRST ? 1 : -1)
            * (0.35 + 0.65 * 4 / (4 + verdict.plies().orElse(20))))
        .orElse(0.0);
    return new Point2D.Double(
        left() + place * step(),
        getHeight() / 2.0 - height * (getHeight() / 2.0 - UIScale.scale(9)));
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    Graphics2D g = (Graphics2D) graphics.create();
    Typeface.prepare(g);
    Palette palette = Theme.palette();
    Sitting sitting = table.sitting();
    double unit = UIScale.scale(1f);
    double middle = getHeight() / 2.0;
    Pen.fill(
        g,
        new RoundRectangle2D.Double(0, 0, getWidth(), getHeight(), 8 * unit, 8 * unit),
        palette.surface());
    Pen.draw(
        g,
        new Line2D.Double(left() - 6 * unit, middle, getWidth(), middle),
        Palette.fade(palette.muted(), 0.4),
        unit);
    g.setColor(palette.muted());
    Typeface.left(
        g, sitting.game().notation().side(Side.FIRST) + " wins", 7 * unit, 17 * unit, 11 * unit);
    Typeface.left(g, "draw", 7 * unit, middle + 4 * unit, 11 * unit);
    Typeface.left(
        g,
        sitting.game().notation().side(Side.SECOND) + " wins",
        7 * unit,
        getHeight() - 9 * unit,
        11 * unit);
    double now = left() + sitting.place() * step();
    Pen.draw(
        g,
        new Line2D.Double(now, 0, now, getHeight()),
        Palette.fade(palette.accent(), 0.3),
        3 * unit);
    int mistake = table
        .adviser
        .review()
        .flatMap(Review::mistake)
        .map(found -> found.index() + 1)
        .orElse(-1);
    Point2D before = null;
    for (int place = 0; place <= sitting.line().length(); place++) {
      Position position = sitting.line().position(place);
      Verdict verdict = table.adviser.verdicts().get(position);
      Point2D at = verdict == null ? null : point(place, position, verdict);
      if (at != null) {
        Color colour = place == mistake ? palette.loss() : palette.accent();
        Pen.draw(g, new Line2D.Double(before == null ? at : before, at), colour, 1.6 * unit);
        Pen.fill(g, Pen.circle(at, (place == mistake ? 5 : 2.6) * unit), colour);
      }
      before = at;
    }
    g.dispose();
  }
}
