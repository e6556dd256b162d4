package org.plyground.ui;

import com.formdev.flatlaf.util.ScaledEmptyBorder;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import javax.swing.JLabel;
import javax.swing.UIManager;

/** One line of plain text, as large as fits. Its height never changes, so the board stays put. */
final class StatusLine extends JLabel {
  private static final long serialVersionUID = 1;

  private boolean strong;

  StatusLine() {
    setName("Status");
    putClientProperty("html.disable", true);
    setBorder(new ScaledEmptyBorder(0, 13, 0, 12));
    addComponentListener(new ComponentAdapter() {
      @Override
      public void componentResized(ComponentEvent event) {
        fit();
      }
    });
  }

  void say(String text, boolean strongly) {
    strong = strongly;
    setText(text);
    fit();
  }

  private void fit() {
    Font usual = UIManager.getFont("Label.font").deriveFont(strong ? Font.BOLD : Font.PLAIN);
    float room = getWidth() - getInsets().left - getInsets().right;
    float scale = 0.95f * room / Math.max(1, getFontMetrics(usual).stringWidth(getText()));
    setFont(usual.deriveFont(
        (float) Math.floor(usual.getSize2D() * Math.max(0.85f, Math.min(scale, 1.2f)))));
  }

  @Override
  public Dimension getPreferredSize() {
    return new Dimension(0, UIScale.scale(40));
  }
}
