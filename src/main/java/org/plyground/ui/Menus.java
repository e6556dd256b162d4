package org.plyground.ui;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import javax.swing.Action;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import org.plyground.game.Layout.Style;
import org.plyground.game.Side;
import org.plyground.sitting.Setup;
import org.plyground.sitting.Sitting;
import org.plyground.ui.tree.TreeWindows;

/** The menu bar. It holds every command, so the keyboard reaches them all. */
final class Menus extends JMenuBar {
  private static final long serialVersionUID = 1;

  private static final String KEYS = """
      Drag a pawn, or click it and then its square. In Sim, drag from dot to dot, or click both.

      Or type the move: a1a2 for pawns, 03 for Sim, b2 for tic-tac-toe.

      Or press Space for a cursor: the arrow keys move it, Space clicks, and Escape puts it away.

      Without the cursor, Left, Right, Home and End step through the game.""";

  private final Table table;

  Menus(Table table, MainPanel panel, Runnable quit) {
    this.table = table;
    Commands commands = panel.commands;
    Transfers transfers = new Transfers(table, panel);
    add(menu(
        "Game",
        'G',
        List.of(commands.newGame, commands.swap),
        List.of(
            choices("Game", panel.choices::games),
            choices("First player", menu -> panel.choices.players(menu, Side.FIRST)),
            choices("Second player", menu -> panel.choices.players(menu, Side.SECOND)),
            panel.classroom.panel.trainAction()),
        List.of(
            command("Open…", transfers::openGame).key("menu O"),
            command("Save as…", transfers::saveGame).key("menu S")),
        List.of(command("Quit", quit).key("menu Q"))));
    add(menu(
        "Position",
        'P',
        List.of(commands.undo, commands.redo),
        List.of(commands.start, commands.back, commands.forward, commands.end, commands.playOn),
        List.of(
            command("Set up…", this::setUp).key("menu U"),
            command("Copy", transfers::copyPosition).key("menu C"),
            command("Paste", transfers::pastePosition).key("menu V"))));
    add(menu(
        "Explain",
        'E',
        List.of(
            new JCheckBoxMenuItem(commands.hints),
            triangles("red", Side.FIRST),
            triangles("blue", Side.SECOND)),
        List.of(
            commands.why,
            commands.search,
            command("Trees on paper", () -> TreeWindows.paperTrees(panel)).key("menu T"))));
    add(menu(
        "View",
        'V',
        List.of(
            new JCheckBoxMenuItem(Command.toggle(table, "Flip the board", "flip")
                .key("menu F")
                .when(styleIs(Style.CHEQUERED))),
            new JCheckBoxMenuItem(Command.toggle(table, "Dark theme", "dark").key("menu D"))),
        List.of(
            zoom("Larger text", 1).key("menu EQUALS"),
            zoom("Smaller text", -1).key("menu MINUS"))));
    add(menu(
        "Help",
        'H',
        List.of(
            commands.rules,
            command("How to move", () -> Widgets.note(panel, "How to move", KEYS)))));
  }

  private Command command(String name, Runnable work) {
    return new Command(table, name, work);
  }

  /** Groups of actions and items, with a line between each two. */
  private static JMenu menu(String name, char mnemonic, List<?>... groups) {
    JMenu menu = new JMenu(name);
    menu.setMnemonic(mnemonic);
    for (List<?> group : groups) {
      if (menu.getItemCount() > 0) {
        menu.addSeparator();
      }
      group.forEach(entry ->
          menu.add(entry instanceof Action action ? new JMenuItem(action) : (JMenuItem) entry));
    }
    return menu;
  }

  /** A menu that is filled anew each time that it opens. */
  private static JMenu choices(String name, Consumer<JPopupMenu> fill) {
    JMenu menu = new JMenu(name);
    menu.addItemListener(event -> {
      if (menu.isSelected()) {
        menu.removeAll();
        fill.accept(menu.getPopupMenu());
      }
    });
    return menu;
  }

  private JMenuItem triangles(String colour, Side side) {
    return new JCheckBoxMenuItem(
        Command.toggle(table, "Lines that close a " + colour + " triangle", "triangles." + side)
            .when(styleIs(Style.DOTS)));
  }

  private static Predicate<Sitting> styleIs(Style style) {
    return sitting -> sitting.game().layout().style() == style;
  }

  private Command zoom(String name, int steps) {
    return command(name, () -> table.set("zoom", MainWindow.zoom(table.settings, steps)))
        .when(sitting ->
            MainWindow.zoom(table.settings, steps) != MainWindow.zoom(table.settings, 0));
  }

  private void setUp() {
    table.edit(
        Optional.of(Setup.of(table.sitting().game().layout(), table.sitting().position())));
  }
}
