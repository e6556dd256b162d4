package org.plyground.draw;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.font.FontRenderContext;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Text in Liberation Sans, which PDFBox brings along, so a picture is the same on every machine.
 */
public final class Typeface {
  private static final String FILE = "/org/apache/pdfbox/resources/ttf/LiberationSans-Regular.ttf";
  private static final Font FONT = load();
  private static final FontRenderContext UNHINTED = new FontRenderContext(null, true, true);

  private Typeface() {}

  static InputStream open() {
    return Objects.requireNonNull(Typeface.class.getResourceAsStream(FILE), FILE);
  }

  private static Font load() {
    try (InputStream in = open()) {
      return Font.createFont(Font.TRUETYPE_FONT, in);
    } catch (IOException | FontFormatException e) {
      throw new IllegalStateException("cannot load " + FILE, e);
    }
  }

  /** Sets smooth shapes, and text whose width follows the scale. */
  public static void prepare(Graphics2D g) {
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    g.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
    g.setRenderingHint(
        RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    g.setRenderingHint(
        RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    g.setFont(font(12));
  }

  public static Font font(double size) {
    return FONT.deriveFont((float) size);
  }

  /** A name in a script that the font lacks is set in the system's font. */
  private static Font font(String text, double size) {
    return FONT.canDisplayUpTo(text) < 0
        ? font(size)
        : new Font(Font.SANS_SERIF, Font.PLAIN, 1).deriveFont((float) size);
  }

  public static double width(String text, double size) {
    return font(text, size).getStringBounds(text, UNHINTED).getWidth();
  }

  public static void left(Graphics2D g, String text, double x, double baseline, double size) {
    if (!text.isEmpty()) {
      g.setFont(font(text, size));
      g.drawString(text, (float) x, (float) baseline);
    }
  }

  public static void centre(Graphics2D g, String text, double x, double baseline, double size) {
    left(g, text, x - width(text, size) / 2, baseline, size);
  }

  public static void right(Graphics2D g, String text, double x, double baseline, double size) {
    left(g, text, x - width(text, size), baseline, size);
  }

  /** Breaks text at its spaces into lines that fit a width. */
  public static List<String> wrap(String text, double size, double width) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String word : text.split(" ", -1)) {
      String longer = line.isEmpty() ? word : line + " " + word;
      if (line.isEmpty() || width(longer, size) <= width) {
        line = longer;
      } else {
        lines.add(line);
        line = word;
      }
    }
    lines.add(line);
    return lines;
  }
}
