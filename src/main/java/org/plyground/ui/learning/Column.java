package org.plyground.ui.learning;

import java.awt.Dimension;
import java.awt.Rectangle;
import javax.swing.BorderFactory;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Scrollable;

/** A panel that takes its scroll pane's width and scrolls only up and down. */
@SuppressWarnings("serial")
class Column extends JPanel implements Scrollable {
  private static final int STEP = 24;

  final JScrollPane scrolling() {
    JScrollPane pane = new JScrollPane(this);
    pane.setBorder(BorderFactory.createEmptyBorder());
    return pane;
  }

  @Override
  public Dimension getPreferredScrollableViewportSize() {
    return new Dimension(260, 300);
  }

  @Override
  public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
    return STEP;
  }

  @Override
  public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
    return visible.height - STEP;
  }

  @Override
  public boolean getScrollableTracksViewportWidth() {
    return true;
  }

  @Override
  public boolean getScrollableTracksViewportHeight() {
    return false;
  }
}
