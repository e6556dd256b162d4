package org.plyground.ui.learning;

import org.plyground.ui.parts.Prose;

/** Prose that is out of the way while it is empty. */
@SuppressWarnings("serial")
final class Paragraph extends Prose {
  Paragraph() {
    setVisible(false);
  }

  void say(String text) {
    if (!text.equals(getText())) {
      setText(text);
    }
    setVisible(!text.isEmpty());
  }
}
