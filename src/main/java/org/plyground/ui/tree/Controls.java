package org.plyground.ui.tree;

import java.awt.event.ActionEvent;
import javax.swing.AbstractAction;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.JTextComponent;

/** The small controls that the tree windows share. */
final class Controls {
  private Controls() {}

  static JButton button(String text, String tip, Runnable action) {
    JButton button = new JButton(text);
    button.setName(text);
    button.setToolTipText(tip);
    button.addActionListener(event -> action.run());
    return button;
  }

  /** Adds a control to a panel after its label. */
  static void labelled(JPanel panel, String text, JComponent control) {
    JLabel label = new JLabel(text);
    label.setLabelFor(control);
    control.setName(text);
    panel.add(label, panel.getComponentCount() == 0 ? "" : "gapleft 8");
    panel.add(control);
  }

  static void onEdit(JTextComponent text, Runnable action) {
    text.getDocument().addDocumentListener(new DocumentListener() {
      @Override
      public void insertUpdate(DocumentEvent event) {
        action.run();
      }

      @Override
      public void removeUpdate(DocumentEvent event) {
        action.run();
      }

      @Override
      public void changedUpdate(DocumentEvent event) {}
    });
  }

  /** Binds a key, such as "LEFT", while the focus is in a component. */
  static void key(JComponent component, String key, Runnable action) {
    component
        .getInputMap(JComponent.WHEN_ANCESTOR_OF_FOCUSED_COMPONENT)
        .put(KeyStroke.getKeyStroke(key), key);
    component.getActionMap().put(key, new AbstractAction() {
      @Override
      public void actionPerformed(ActionEvent event) {
        action.run();
      }
    });
  }
}
