package org.plyground.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.plyground.report.LabReport;
import org.plyground.report.Pairing;
import org.plyground.report.Spread;

/** The games and boards of each learner and trainer: a dot for the median, a bar for the range. */
public record ReportChart(LabReport report) implements Picture {
  private static final double MARGIN = 20;
  private static final double LABELS = 130;
  private static final double PANEL = 290;
  private static final double GUTTER = 45;
  private static final double TOP = 88;
  private static final double ROW = 28;
  private static final double TEXT = 11;
  private static final Color INK = new Color(0x1F2933);
  private static final Color MUTED = new Color(0x616E7C);
  private static final Color RULE = new Color(0xDDE2E7);
  private static final Color DATA = new Color(0x1C5FA8);

  @Override
  public double width() {
    return LABELS + 2 * (PANEL + GUTTER);
  }

  @Override
  public double height() {
    return bottom() + 58;
  }

  private double bottom() {
    return TOP + ROW * report.pairings().size();
  }

  @Override
  public void paint(Graphics2D g) {
    long first = report.plan().firstSeed();
    g.setColor(INK);
    Typeface.left(
        g, report.game().title() + ": learning to play " + report.merged().side(), MARGIN, 32, 17);
    List<Pairing> pairings = report.pairings();
    for (int row = 0; row < pairings.size(); row++) {
      Pairing pairing = pairings.get(row);
      double y = TOP + ROW * row;
      if (row == 0 || pairings.get(row - 1).learner() != pairing.learner()) {
        g.setColor(MUTED);
        g.setStroke(new BasicStroke(0.5f));
        g.draw(new Line2D.Double(MARGIN, y, width() - MARGIN, y));
        g.setColor(INK);
        Typeface.left(g, pairing.learner().toString(), MARGIN, y + 22, TEXT);
      }
      g.setColor(MUTED);
      Typeface.right(g, pairing.trainer().toString(), LABELS - 8, y + 22, TEXT);
    }
    panel(g, LABELS, "Games played", Pairing::games);
    panel(g, LABELS + PANEL + GUTTER, "Boards listed, or boxes changed", Pairing::boards);
    g.setColor(MUTED);
    String seeds = "seeds " + first + " to " + (first + report.plan().seeds() - 1);
    Typeface.left(
        g, "Median and range over " + seeds + ", on logarithmic scales", MARGIN, 50, TEXT);
    Typeface.left(
        g,
        "A filled dot: every run became perfect. A hollow dot: some ended with gaps left.",
        MARGIN,
        height() - 16,
        TEXT);
  }

  private void panel(Graphics2D g, double left, String title, Function<Pairing, Spread> measure) {
    long most =
        report.pairings().stream().map(measure).mapToLong(Spread::most).max().orElse(1);
    long least =
        report.pairings().stream().map(measure).mapToLong(Spread::least).min().orElse(1);
    int lowest = (int) decades(least);
    int decades = Math.max(1, (int) Math.ceil(decades(most)) - lowest);
    double decade = PANEL / decades;
    double origin = left - lowest * decade;
    g.setColor(INK);
    Typeface.left(g, title, left, TOP - 9, TEXT + 1);
    g.setStroke(new BasicStroke(0.5f));
    for (int power = 0; power <= decades; power++) {
      double x = left + power * decade;
      g.setColor(RULE);
      g.draw(new Line2D.Double(x, TOP, x, bottom()));
      g.setColor(MUTED);
      Typeface.centre(g, number((long) Math.pow(10, lowest + power)), x, bottom() + 14, TEXT - 2);
    }
    double y = TOP + 18;
    for (Pairing pairing : report.pairings()) {
      Spread spread = measure.apply(pairing);
      double x = origin + decade * decades(spread.median());
      Shape dot = new Ellipse2D.Double(x - 3.5, y - 3.5, 7, 7);
      g.setColor(DATA);
      g.setStroke(new BasicStroke(1.5f));
      g.draw(new Line2D.Double(
          origin + decade * decades(spread.least()),
          y,
          origin + decade * decades(spread.most()),
          y));
      g.setColor(pairing.perfect() == pairing.runs().size() ? DATA : Color.WHITE);
      g.fill(dot);
      g.setColor(DATA);
      g.draw(dot);
      g.setColor(INK);
      Typeface.centre(g, number(spread.median()), x, y - 7, TEXT - 2);
      y += ROW;
    }
  }

  private static double decades(long value) {
    return Math.log10((double) Math.max(1, value));
  }

  private static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }
}
