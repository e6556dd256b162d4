package org.plyground.ui;

import java.util.Optional;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.plyground.game.Side;
import org.plyground.sitting.Sitting;

/** What is played and by whom, then what is done most often. */
final class Toolbar extends JPanel {
  private static final long serialVersionUID = 1;

  Toolbar(Table table, Commands commands, Choices choices, Action train) {
    super(new MigLayout("insets 8 12 8 12, gap 4, fillx", "[]0[]8[][][]12:push[][][]8[]"));
    JButton game = Widgets.dropdown("Game", choices::games);
    table.watch(() -> game.setText(table.sitting().game().title()));
    add(game, "wmin 70");
    add(Widgets.button(commands.rules, Icons.HELP));
    add(player(table, choices, Side.FIRST), "wmin 70");
    add(Widgets.button(commands.swap, Icons.SWAP));
    add(player(table, choices, Side.SECOND), "wmin 70");
    add(Widgets.button(commands.undo, Icons.UNDO));
    add(Widgets.button(commands.redo, Icons.REDO));
    add(Widgets.button(commands.newGame));
    add(Widgets.button(train));
  }

  private static JButton player(Table table, Choices choices, Side side) {
    String order = side == Side.FIRST ? "First" : "Second";
    JButton button = Widgets.dropdown(order + " player", menu -> choices.players(menu, side));
    table.watch(() -> {
      Sitting sitting = table.sitting();
      button.setText(order + ": "
          + (sitting.you().equals(Optional.of(side)) ? "You" : Choices.title(sitting.seat(side))));
    });
    return button;
  }
}
