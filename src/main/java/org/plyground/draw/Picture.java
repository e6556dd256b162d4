package org.plyground.draw;

import java.awt.Graphics2D;
import java.util.function.Consumer;

/** Something that can be painted on a screen or on paper. Its units are points. */
public interface Picture {
  double width();

  double height();

  /** Paints between the origin and the picture's size, on a background that is already there. */
  void paint(Graphics2D g);

  static Picture of(double width, double height, Consumer<Graphics2D> painter) {
    record Painted(double width, double height, Consumer<Graphics2D> painter) implements Picture {
      @Override
      public void paint(Graphics2D g) {
        painter.accept(g);
      }
    }
    return new Painted(width, height, painter);
  }

  /** Paints with the top left corner at a point, and leaves {@code g} as it was. */
  default void paintAt(Graphics2D g, double x, double y, double scale) {
    Graphics2D own = (Graphics2D) g.create();
    own.translate(x, y);
    own.scale(scale, scale);
    paint(own);
    own.dispose();
  }

  /** The scale at which the picture just fits a box. */
  default double scaleToFit(double boxWidth, double boxHeight) {
    return Math.min(boxWidth / width(), boxHeight / height());
  }
}
