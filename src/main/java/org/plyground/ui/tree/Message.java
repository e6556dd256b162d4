package org.plyground.ui.tree;

import java.awt.Dimension;
import org.plyground.sitting.Commentary;
import org.plyground.ui.parts.Prose;

/** A few lines of prose, which turn red for a warning. */
final class Message extends Prose {
  private static final long serialVersionUID = 1;

  /** Dark on a light ground, and light on a dark one. */
  private static final String RED = "contrast($Panel.background, #b3261e, #ff9a90)";

  private final String font;

  /** {@code larger} is how much its font exceeds the usual one. */
  Message(String name, int rows, int larger) {
    setRows(rows);
    font = "font: +" + larger;
    setName(name);
    getAccessibleContext().setAccessibleName(name);
    say("");
  }

  void say(String text) {
    style(font);
    setText(text);
  }

  /** Shows the message of a refusal, which starts in lower case and has no full stop. */
  void refuse(String why) {
    warn(Commentary.sentence(why));
  }

  void warn(String text) {
    style(font + "; foreground: " + RED);
    setText(text);
  }

  /** A text area would otherwise never become narrower than it has once been. */
  @Override
  public Dimension getMinimumSize() {
    return new Dimension(0, getPreferredSize().height);
  }
}
