package org.plyground.ui.parts;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JTextArea;
import javax.swing.text.DefaultCaret;

/** Plain text that wraps. Unlike a label, it never takes a user's words for HTML. */
@SuppressWarnings("serial")
public class Prose extends JTextArea {
  public Prose() {
    setEditable(false);
    setFocusable(false);
    setLineWrap(true);
    setWrapStyleWord(true);
    style("");
  }

  /** Dresses the text in FlatLaf's style rules, such as "font: +2". */
  protected final void style(String rules) {
    putClientProperty(
        FlatClientProperties.STYLE,
        "margin: 0,0,0,0; inactiveBackground: $Panel.background; " + rules);
  }

  @Override
  public void updateUI() {
    super.updateUI();
    if (getCaret() instanceof DefaultCaret caret) {
      // Otherwise each new text scrolls the panel to itself.
      caret.setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    }
  }
}
