package org.plyground.ui;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.BorderLayout;
import java.awt.Dimension;
import java.util.Optional;
import javax.swing.Action;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import org.plyground.game.Side;
import org.plyground.sitting.Commentary;
import org.plyground.sitting.Sitting;
import org.plyground.ui.board.BoardView;
import org.plyground.ui.theme.Theme;

/** The window's content: a toolbar, the board, one side panel and one status line. */
final class MainPanel extends JPanel {
  private static final long serialVersionUID = 1;

  final Commands commands;
  final Choices choices;
  final Classroom classroom;
  final BoardView board;

  private final Table table;
  private final JLabel score = new JLabel("", SwingConstants.CENTER);
  private final StatusLine status = new StatusLine();

  MainPanel(Table table) {
    super(new BorderLayout());
    this.table = table;
    commands = new Commands(table, this);
    choices = new Choices(table, this);
    JTabbedPane tabs = Widgets.named(new JTabbedPane(), "Side panel");
    classroom = new Classroom(table, () -> tabs.setSelectedIndex(0));
    board = new BoardView(Scenes.of(table, Optional.empty()), table::gesture);

    tabs.putClientProperty(
        FlatClientProperties.TABBED_PANE_TAB_AREA_ALIGNMENT,
        FlatClientProperties.TABBED_PANE_ALIGN_FILL);
    tabs.addTab("Moves", new MovesPanel(table, commands));
    tabs.addTab("Learning", classroom.panel);
    Action train = classroom.panel.trainAction();
    train.addPropertyChangeListener(change -> {
      // It is renamed when training starts and ends, and there is then something to see.
      if (change.getPropertyName().equals(Action.NAME)) {
        tabs.setSelectedComponent(classroom.panel);
      }
    });
    table.onLessons(lessons -> {
      classroom.panel.learned(lessons);
      Sitting sitting = table.sitting();
      if (!lessons.isEmpty() && sitting.hasPerson() && sitting.outcome().isPresent()) {
        tabs.setSelectedComponent(classroom.panel);
      }
    });

    JPanel play =
        new JPanel(new MigLayout("insets 2 12 0 14, fill, hidemode 3, wrap, gap 0", "[fill]"));
    play.add(board, "grow, push");
    play.add(new SetupBar(table), "wmin 0");
    play.add(new WatchBar(table), "wmin 0");
    JPanel side = new JPanel(new MigLayout("insets 2 0 0 12, fill, wrap, gap 2")) {
      @Override
      public Dimension getPreferredSize() {
        int share = MainPanel.this.getWidth() * 3 / 10;
        return new Dimension(Math.max(UIScale.scale(300), Math.min(share, UIScale.scale(420))), 0);
      }
    };
    score.setName("Score");
    score.putClientProperty(FlatClientProperties.STYLE, "font: +2 bold");
    side.add(score, "growx, w 0:0");
    side.add(tabs, "grow, pushy, w 0:0, h 0:0");
    add(new Toolbar(table, commands, choices, train), BorderLayout.NORTH);
    add(play, BorderLayout.CENTER);
    add(side, BorderLayout.EAST);
    add(status, BorderLayout.SOUTH);
    table.watch(this::update);
    table.refresh();
  }

  private void update() {
    Sitting sitting = table.sitting();
    // The first side starts at the top, and a person's pawns belong at the bottom.
    Theme.flip(sitting.you().equals(Optional.of(Side.FIRST)) != table.settings.flag("flip"));
    board.show(Scenes.of(table, classroom.shownLearner()));
    score.setText(new Commentary(sitting).score());
    String line = table.status();
    status.say(line, sitting.outcome().isPresent());
    // Screen readers speak a change to the description of what has the focus.
    board.getAccessibleContext().setAccessibleDescription(line);
  }

  /** Stops all work, and reports from another thread when everything is saved. */
  void close(Runnable saved) {
    classroom.panel.close();
    table.close(saved);
  }
}
