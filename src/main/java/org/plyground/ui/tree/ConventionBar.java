package org.plyground.ui.tree;

import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.plyground.search.Cut;
import org.plyground.tree.Convention;
import org.plyground.tree.Convention.Role;

/** Shows and sets the three things on which courses differ. */
final class ConventionBar extends JPanel {
  private static final long serialVersionUID = 1;

  private final JComboBox<Role> root = new JComboBox<>(Role.values());
  private final JComboBox<String> order =
      new JComboBox<>(new String[] {"left to right", "right to left"});
  private final JComboBox<String> cut = new JComboBox<>(new String[] {"α ≥ β", "α > β"});

  ConventionBar(Runnable changed) {
    super(new MigLayout("insets 0"));
    Controls.labelled(this, "Root", root);
    Controls.labelled(this, "Order", order);
    Controls.labelled(this, "Cut if", cut);
    List.of(root, order, cut).forEach(box -> box.addActionListener(event -> changed.run()));
  }

  Convention value() {
    return new Convention(
        root.getItemAt(root.getSelectedIndex()),
        cut.getSelectedIndex() == 0 ? Cut.EQUAL : Cut.STRICT,
        order.getSelectedIndex() == 1);
  }
}
