package org.plyground.ui;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Insets;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.plyground.sitting.Commentary;
import org.plyground.sitting.Review;
import org.plyground.sitting.Sitting;
import org.plyground.ui.parts.Prose;

/** The moves, and what the solver makes of them. */
final class MovesPanel extends JPanel {
  private static final long serialVersionUID = 1;

  MovesPanel(Table table, Commands commands) {
    super(new MigLayout("insets 10 0 0 0, wrap, fill, hidemode 3, gap 6", "[fill, 0:0, grow]"));
    ValueChart chart = new ValueChart(table);
    Prose remark = new Prose();
    remark.setName("Remark");
    JButton show = Widgets.button(new Command(
        table,
        "Show the better move",
        () -> table
            .adviser
            .review()
            .flatMap(Review::mistake)
            .ifPresent(mistake -> table.change(sitting -> sitting.goTo(mistake.index())))));
    JButton playOn = Widgets.button(commands.playOn);
    JToggleButton hints = Widgets.named(new JToggleButton(commands.hints), "Hints");
    hints.putClientProperty(
        FlatClientProperties.STYLE,
        "selectedBackground: $Table.selectionBackground; selectedForeground: #fff");

    add(new MoveList(table), "h 52:52, pushy, grow");
    add(Widgets.button(commands.start, Icons.START), "split 4");
    add(Widgets.button(commands.back, Icons.BACK));
    add(Widgets.button(commands.forward, Icons.FORWARD));
    add(Widgets.button(commands.end, Icons.END));
    add(chart, "h 64:92");
    add(remark, "wmin 0");
    add(show);
    add(playOn);
    List<AbstractButton> explainers =
        List.of(hints, Widgets.button(commands.why), Widgets.button(commands.search));
    for (AbstractButton button : explainers) {
      button.setMargin(new Insets(2, 6, 2, 6));
      add(button, button.equals(hints) ? "split 3, gaptop 4, w 50:62" : "wmin 50");
    }

    table.watch(() -> {
      chart.setVisible(table.adviser.reviews());
      String text = remark(table);
      if (!text.equals(remark.getText())) {
        remark.setText(text);
      }
      remark.setVisible(!text.isEmpty());
      playOn.setVisible(commands.playOn.isEnabled());
      show.setVisible(table.sitting().atEnd()
          && table.adviser.review().flatMap(Review::mistake).isPresent());
    });
  }

  private static String remark(Table table) {
    Sitting sitting = table.sitting();
    if (sitting.line().outcome().isPresent()) {
      return table
          .adviser
          .review()
          .map(new Commentary(sitting)::review)
          .orElse("Looking for the move that decided it…");
    } else if (table.settings.flag("hints")) {
      return "W wins, D draws, L loses. A number counts the moves left, by both sides.";
    }
    return sitting.line().length() < 2 ? sitting.game().howToPlay() : "";
  }
}
