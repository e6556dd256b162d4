package org.plyground.ui;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.util.function.Consumer;
import javax.swing.Action;
import javax.swing.BorderFactory;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JOptionPane;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.SwingConstants;
import org.plyground.ui.parts.Prose;

/** Controls in the window's manner. A click on one leaves the keyboard with the board. */
final class Widgets {
  private Widgets() {}

  static <T extends JComponent> T named(T component, String name) {
    component.setName(name);
    component.getAccessibleContext().setAccessibleName(name);
    component.setRequestFocusEnabled(false);
    return component;
  }

  static JButton button(Action action) {
    JButton button = new JButton(action);
    button.setName(button.getText());
    button.setRequestFocusEnabled(false);
    return button;
  }

  static JButton button(Action action, Icon icon) {
    JButton button = named(new JButton(action), String.valueOf(action.getValue(Action.NAME)));
    button.setHideActionText(true);
    button.setIcon(icon);
    button.setDisabledIcon(icon);
    button.putClientProperty(
        FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TOOLBAR_BUTTON);
    button.putClientProperty(FlatClientProperties.STYLE, "margin: 5,7,5,7");
    return button;
  }

  /** A button that shows a choice, and opens a menu of the others. */
  static JButton dropdown(String name, Consumer<JPopupMenu> fill) {
    JButton button = new JButton(Icons.DOWN);
    button.setName(name);
    button.setToolTipText(name);
    button.setRequestFocusEnabled(false);
    button.setHorizontalTextPosition(SwingConstants.LEADING);
    button.putClientProperty(FlatClientProperties.STYLE, "margin: 2,10,2,5");
    button.addActionListener(event -> {
      JPopupMenu menu = new JPopupMenu();
      fill.accept(menu);
      menu.show(button, 0, button.getHeight());
    });
    return button;
  }

  /** Shows text beside the window, and lets play go on. */
  static void note(Component parent, String title, String text) {
    Prose area = new Prose();
    area.setText(text);
    area.setFocusable(true);
    area.setColumns(44);
    area.setRows(Math.min(
        18, text.lines().mapToInt(line -> 1 + line.length() / 70).sum() + 1));
    JScrollPane scroller = new JScrollPane(area);
    scroller.setBorder(BorderFactory.createEmptyBorder());
    JDialog dialog = new JOptionPane(scroller).createDialog(parent, title);
    dialog.setModal(false);
    dialog.setResizable(true);
    dialog.setVisible(true);
  }
}
