package org.plyground.ui.tree;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Dimension;
import javax.swing.JTextArea;
import javax.swing.text.DefaultCaret;
import org.plyground.sitting.Commentary;

/** A few lines that wrap. Unlike a label, it never takes a name in a user's tree for HTML. */
final class Message extends JTextArea {
  private static final long serialVersionUID = 1;

  /** Dark on a light ground, and light on a dark one. */
  private static final String RED = "contrast($Panel.background, #b3261e, #ff9a90)";

  private final String style;

  /** {@code larger} is how much its font exceeds the usual one. */
  Message(String name, int rows, int larger) {
    super(rows, 0);
    style = "font: +" + larger + "; margin: 0,0,0,0; inactiveBackground: $Panel.background";
    setName(name);
    getAccessibleContext().setAccessibleName(name);
    setEditable(false);
    setFocusable(false);
    setLineWrap(true);
    setWrapStyleWord(true);
    ((DefaultCaret) getCaret()).setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
    say("");
  }

  void say(String text) {
    putClientProperty(FlatClientProperties.STYLE, style);
    setText(text);
  }

  /** Shows the message of a refusal, which starts in lower case and has no full stop. */
  void refuse(String why) {
    warn(Commentary.sentence(why));
  }

  void warn(String text) {
    putClientProperty(FlatClientProperties.STYLE, style + "; foreground: " + RED);
    setText(text);
  }

  /** A text area would otherwise never become narrower than it has once been. */
  @Override
  public Dimension getMinimumSize() {
    return new Dimension(0, getPreferredSize().height);
  }
}
