package org.plyground.ui;

import java.awt.Component;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JRadioButtonMenuItem;
import org.plyground.catalog.Games;
import org.plyground.catalog.Learners;
import org.plyground.game.Side;
import org.plyground.pawns.Pawns;
import org.plyground.sim.Sim;
import org.plyground.sitting.Seat;
import org.plyground.sitting.Sitting;
import org.plyground.store.SavedGame;
import org.plyground.ui.parts.FileDialogs;

/** The lists of games and players. Those of the assignments come first, and the rest under More. */
record Choices(Table table, Component parent) {
  private record Level(String name, String title, String about) {}

  private static final List<Level> USUAL = List.of(
      new Level(SavedGame.PERSON, "Person", ""),
      new Level("rote", "Rote learner", "never repeats a losing move"),
      new Level("random", "Random", "easiest"),
      new Level("alphabeta", "Alpha-beta", "thinks for up to 2 seconds"),
      new Level("perfect", "Perfect", "never errs"));

  private static final List<Level> MORE = List.of(
      new Level("alphabeta:depth=2", "Alpha-beta 2", "easy, looks 2 moves ahead"),
      new Level("alphabeta:depth=4", "Alpha-beta 4", "medium, looks 4 moves ahead"),
      new Level("steady", "Steady learner", "keeps a move until it loses"),
      new Level("matchbox", "Matchbox learner", "Gardner's boxes of beads"),
      new Level("menace", "MENACE", "Michie's boxes of beads"));

  static String title(Seat seat) {
    return Stream.concat(USUAL.stream(), MORE.stream())
        .filter(level -> level.name().equalsIgnoreCase(seat.name()))
        .map(Level::title)
        .findFirst()
        .orElseGet(seat::title);
  }

  void games(JPopupMenu menu) {
    menu.add(game("Hexapawn (3×3)", "pawns:3x3"));
    menu.add(game("Octapawn (4×4)", "pawns:4x4"));
    menu.add(game("Decapawn (5×5)", "pawns:5x5"));
    menu.add(game("Sim", "sim:" + Sim.USUAL_DOTS));
    JMenu pawns = new JMenu("Pawns of another size");
    for (int rows = Pawns.LEAST_ROWS; rows <= Pawns.MOST; rows++) {
      JMenu sizes = new JMenu(rows + " rows");
      for (int columns = 1; columns <= Pawns.MOST; columns++) {
        sizes.add(game(rows + "×" + columns, "pawns:" + rows + "x" + columns));
      }
      pawns.add(sizes);
    }
    JMenu sims = new JMenu("Sim of another size");
    for (int dots = Sim.LEAST_DOTS; dots <= Sim.MOST_DOTS; dots++) {
      sims.add(game(dots + " dots", "sim:" + dots));
    }
    JMenu more = new JMenu("More");
    more.add(game("Tic-tac-toe", "tictactoe"));
    more.add(pawns);
    more.add(sims);
    menu.addSeparator();
    menu.add(more);
  }

  private JMenuItem game(String title, String name) {
    return item(
        title, table.sitting().game().name().equals(name), () -> table.open(Games.named(name)));
  }

  void players(JPopupMenu menu, Side side) {
    USUAL.forEach(level -> menu.add(player(level, side)));
    JMenu more = new JMenu("More");
    MORE.forEach(level -> more.add(player(level, side)));
    boolean sim = table.sitting().game().name().equals("sim:6");
    JMenuItem load = item(
        "Load my Player…" + (sim ? "" : " – only for Sim on 6 dots"),
        table.sitting().seat(side).name().startsWith("course:"),
        () -> FileDialogs.folder(parent, "The folder with your Graph.java and Player.java")
            .ifPresent(folder -> table.seat(side, "course:" + folder)));
    load.setEnabled(sim);
    menu.addSeparator();
    (sim ? menu : more.getPopupMenu()).add(load);
    menu.add(more);
  }

  private JMenuItem player(Level level, Side side) {
    Optional<String> obstacle = obstacle(level.name(), side);
    String about = obstacle.orElse(level.about());
    boolean seated = table.sitting().seat(side).name().equalsIgnoreCase(level.name());
    JMenuItem item = item(level.title() + (about.isEmpty() ? "" : " – " + about), seated, () -> {
      if (!seated) {
        table.seat(side, level.name());
      }
    });
    item.setEnabled(obstacle.isEmpty());
    return item;
  }

  private Optional<String> obstacle(String name, Side side) {
    Sitting sitting = table.sitting();
    if (name.equals("perfect")
        && !table.adviser.analysis().reaches(sitting.game().rules().start())) {
      return Optional.of("this board is too large to solve during play");
    }
    return Learners.find(name)
        .filter(kind -> !kind.plays(sitting.game(), side))
        .map(kind -> "only first, in tic-tac-toe");
  }

  private static JMenuItem item(String title, boolean chosen, Runnable choose) {
    JMenuItem item = new JRadioButtonMenuItem(title, chosen);
    item.addActionListener(event -> choose.run());
    return item;
  }
}
