package org.plyground.ui;

import java.util.List;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.game.Layout.Style;
import org.plyground.game.Notation;
import org.plyground.game.Side;
import org.plyground.sitting.Commentary;
import org.plyground.sitting.Line;
import org.plyground.sitting.Setup;
import org.plyground.ui.parts.Prose;

/** The controls under the board while a position is set up by hand. */
final class SetupBar extends JPanel {
  private static final long serialVersionUID = 1;

  SetupBar(Table table) {
    super(new MigLayout("insets 8 0 0 0, hidemode 3, fillx"));
    Prose help = new Prose();
    JButton turn = Widgets.button(new Command(
        table, "Side to move", () -> table.edit(table.setup().map(Setup::withOtherToMove))));
    Command done = new Command(
            table,
            "Play from here",
            () -> table.play(sitting -> table
                .setup()
                .ifPresent(
                    setup -> sitting.start(Line.of(sitting.game(), setup.position(), List.of())))))
        .when(sitting ->
            table.setup().flatMap(setup -> objection(sitting.game(), setup)).isEmpty());
    add(help, "growx, wmin 0, wrap");
    add(turn, "split 4");
    add(Widgets.button(
        new Command(table, "Clear", () -> table.edit(table.setup().map(Setup::cleared)))));
    add(
        Widgets.button(new Command(table, "Cancel", () -> table.edit(Optional.empty()))),
        "gapleft push");
    add(Widgets.button(done));
    table.watch(() -> {
      setVisible(table.setup().isPresent());
      table.setup().ifPresent(setup -> {
        Notation notation = table.sitting().game().notation();
        help.setText("%s to make it %s, again for %s, and again to clear it."
            .formatted(
                setup.layout().style() == Style.DOTS ? "Draw a line" : "Click a square",
                notation.side(Side.FIRST),
                notation.side(Side.SECOND)));
        turn.setVisible(setup.needsSideToMove());
        turn.setText(notation.side(setup.toMove()) + " to move");
      });
    });
  }

  /** Why the position cannot be played, if it cannot. */
  static Optional<String> objection(Game game, Setup setup) {
    try {
      Notation notation = game.notation();
      return game.rules()
          .outcome(setup.position())
          .map(end -> "This game is already over: "
              + end.why(notation.side(Side.FIRST), notation.side(Side.SECOND)) + ".");
    } catch (BadInputException e) {
      return Optional.of(Commentary.sentence(String.valueOf(e.getMessage())));
    }
  }
}
