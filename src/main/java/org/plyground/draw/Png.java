package org.plyground.draw;

import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A picture as PNG, at two pixels a point unless that would make it huge. */
final class Png {
  private static final double MOST_PIXELS = 24e6;

  private Png() {}

  static void write(Picture picture, OutputStream out) throws IOException {
    double scale = Math.min(2, Math.sqrt(MOST_PIXELS / (picture.width() * picture.height())));
    BufferedImage image = new BufferedImage(
        (int) (scale * picture.width()),
        (int) (scale * picture.height()),
        BufferedImage.TYPE_3BYTE_BGR);
    Graphics2D g = image.createGraphics();
    Typeface.prepare(g);
    picture.paintAt(g, 0, 0, scale);
    g.dispose();
    try (ImageOutputStream stream = new MemoryCacheImageOutputStream(out)) {
      ImageIO.write(image, "png", stream);
    }
  }
}
