package org.plyground.draw;

import java.awt.Color;
import java.util.List;

/** Builds a page from pictures and paragraphs, one below the other. */
public final class Blocks {
  private static final double LEADING = 1.35;

  private Blocks() {}

  /** A paragraph in black, wrapped to a width. */
  public static Picture text(String text, double size, double width) {
    List<String> lines = Typeface.wrap(text, size, width);
    return Picture.of(width, lines.size() * size * LEADING, g -> {
      g.setColor(Color.BLACK);
      for (int i = 0; i < lines.size(); i++) {
        Typeface.left(g, lines.get(i), 0, size * (1 + i * LEADING), size);
      }
    });
  }

  public static Picture stack(double gap, List<Picture> blocks) {
    double width = blocks.stream().mapToDouble(Picture::width).max().orElse(0);
    double height = blocks.stream().mapToDouble(block -> block.height() + gap).sum() - gap;
    return Picture.of(width, height, g -> {
      double y = 0;
      for (Picture block : blocks) {
        block.paintAt(g, 0, y, 1);
        y += block.height() + gap;
      }
    });
  }

  /** A picture at a scale, in the middle of a width. */
  public static Picture centred(Picture picture, double scale, double width) {
    double x = (width - scale * picture.width()) / 2;
    return Picture.of(width, scale * picture.height(), g -> picture.paintAt(g, x, 0, scale));
  }

  public static Picture padded(Picture picture, double margin) {
    return Picture.of(
        picture.width() + 2 * margin,
        picture.height() + 2 * margin,
        g -> picture.paintAt(g, margin, margin, 1));
  }
}
