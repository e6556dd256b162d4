package org.plyground.ui.learning;

import javax.swing.BorderFactory;
import javax.swing.JTextArea;
import javax.swing.text.DefaultCaret;

/** Wrapped plain text that is out of the way while it is empty. */
@SuppressWarnings("serial")
final class Paragraph extends JTextArea {
  Paragraph() {
    setEditable(false);
    setFocusable(false);
    setLineWrap(true);
    setWrapStyleWord(true);
    setOpaque(false);
    setBorder(BorderFactory.createEmptyBorder());
    setVisible(false);
  }

  @Override
  public void updateUI() {
    super.updateUI();
    if (getCaret() instanceof DefaultCaret caret) {
      // Otherwise each new text scrolls the panel to itself.
      caret.setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    }
  }

  void say(String text) {
    if (!text.equals(getText())) {
      setText(text);
    }
    setVisible(!text.isEmpty());
  }
}
