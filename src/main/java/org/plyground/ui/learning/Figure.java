package org.plyground.ui.learning;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.function.BiConsumer;
import javax.swing.JPanel;
import org.plyground.draw.Typeface;

/** A small drawing that is out of the way while there is nothing to draw. */
@SuppressWarnings("serial")
final class Figure extends JPanel {
  private BiConsumer<Graphics2D, Rectangle2D> painter = (g, box) -> {};

  Figure(int width, int height) {
    setPreferredSize(new Dimension(width, height));
    setMinimumSize(getPreferredSize());
    setVisible(false);
  }

  void draw(String description, BiConsumer<Graphics2D, Rectangle2D> drawing) {
    painter = drawing;
    getAccessibleContext().setAccessibleName(description);
    setVisible(true);
    repaint();
  }

  @Override
  protected void paintComponent(Graphics original) {
    super.paintComponent(original);
    Graphics2D g = (Graphics2D) original.create();
    Typeface.prepare(g);
    painter.accept(g, new Rectangle2D.Double(0, 0, getWidth(), getHeight()));
    g.dispose();
  }
}
