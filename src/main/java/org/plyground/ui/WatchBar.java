package org.plyground.ui;

import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import net.miginfocom.swing.MigLayout;

/** The controls under the board while two programs play. */
final class WatchBar extends JPanel {
  private static final long serialVersionUID = 1;

  WatchBar(Table table) {
    super(new MigLayout("insets 8 0 0 0", "push[]16[][][]push"));
    Thinker thinker = table.thinker;
    JButton pause = Widgets.button(new Command(
        table,
        "Pause",
        () -> table.change(sitting -> {
          thinker.setPaused(!thinker.isPaused() && sitting.atEnd());
          sitting.goTo(sitting.line().length());
        })));
    JSlider speed =
        Widgets.named(new JSlider(0, Thinker.PAUSES.size() - 1, thinker.speed()), "Speed");
    speed.addChangeListener(event -> table.set("speed", speed.getValue()));
    add(pause, "w 90");
    add(new JLabel("Slow"));
    add(speed, "w 80:180");
    add(new JLabel("Fast"));
    table.watch(() -> {
      setVisible(!table.sitting().hasPerson() && table.setup().isEmpty());
      pause.setText(thinker.isPaused() || !table.sitting().atEnd() ? "Go on" : "Pause");
    });
  }
}
