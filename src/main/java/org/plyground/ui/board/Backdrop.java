package org.plyground.ui.board;

import java.awt.Component;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.plyground.draw.Pen;
import org.plyground.draw.Typeface;

/** Keeps what stands still during a drag as a picture, so that a frame paints only what moves. */
final class Backdrop {
  private @Nullable BufferedImage image;
  private List<?> painted = List.of();

  /** Calls the painter only if the size, or something that the picture depends on, has changed. */
  void paint(Graphics2D g, Component owner, List<?> dependsOn, Consumer<Graphics2D> painter) {
    double scale = g.getTransform().getScaleX();
    List<?> wanted = List.of(dependsOn, owner.getSize(), owner.getBackground(), scale);
    if (image == null || !wanted.equals(painted)) {
      painted = wanted;
      image = new BufferedImage(
          1 + (int) (owner.getWidth() * scale),
          1 + (int) (owner.getHeight() * scale),
          BufferedImage.TYPE_INT_RGB);
      Graphics2D own = image.createGraphics();
      Pen.fill(own, new Rectangle(image.getWidth(), image.getHeight()), owner.getBackground());
      own.scale(scale, scale);
      Typeface.prepare(own);
      painter.accept(own);
      own.dispose();
    }
    g.drawImage(image, AffineTransform.getScaleInstance(1 / scale, 1 / scale), null);
  }
}
