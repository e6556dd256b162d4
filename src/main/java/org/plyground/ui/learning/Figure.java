package org.plyground.ui.learning;

import com.formdev.flatlaf.util.UIScale;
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
  private final Dimension size;
  private BiConsumer<Graphics2D, Rectangle2D> painter = (g, box) -> {};

  Figure(int width, int height) {
    size = new Dimension(width, height);
    setVisible(false);
  }

  @Override
  public Dimension getPreferredSize() {
    return UIScale.scale(size);
  }

  @Override
  public Dimension getMinimumSize() {
    return getPreferredSize();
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
    // Its labels grow with the window's text.
    double scale = UIScale.getUserScaleFactor();
    g.scale(scale, scale);
    painter.accept(g, new Rectangle2D.Double(0, 0, getWidth() / scale, getHeight() / scale));
    g.dispose();
  }
}
