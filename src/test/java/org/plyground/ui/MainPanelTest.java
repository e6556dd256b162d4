package org.plyground.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Point;
import java.awt.event.ActionEvent;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.JLabel;
import javax.swing.JTabbedPane;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.Decision;
import org.plyground.game.Game;
import org.plyground.game.Layout.Span;
import org.plyground.game.Player;
import org.plyground.game.Rules;
import org.plyground.game.Side;
import org.plyground.sitting.Line;
import org.plyground.sitting.Roster;
import org.plyground.sitting.Seat;
import org.plyground.sitting.Setup;
import org.plyground.sitting.Sitting;
import org.plyground.store.Settings;
import org.plyground.ui.theme.Theme;

/** The window's content without a display, driven by made-up events. */
class MainPanelTest {
  @TempDir
  Path folder;

  private final List<Throwable> thrown = new CopyOnWriteArrayList<>();
  private Thread.UncaughtExceptionHandler handler;
  private Table table;
  private MainPanel panel;

  @BeforeEach
  void open() {
    handler = Thread.getDefaultUncaughtExceptionHandler();
    Thread.setDefaultUncaughtExceptionHandler((thread, error) -> thrown.add(error));
    Swing.run(() -> {
      Theme.install(false);
      Listing listing = Games.named("hexapawn");
      table = new Table(
          new Settings(folder),
          new Roster(folder, 1),
          new Sitting(listing, Seat.PERSON, Seat.PERSON, Line.of(listing.game())));
      panel = new MainPanel(table);
      panel.setSize(800, 560);
      Swing.descendants(panel).forEach(Component::doLayout);
    });
  }

  @AfterEach
  void close() {
    AtomicBoolean saved = new AtomicBoolean();
    Swing.run(() -> panel.close(() -> saved.set(true)));
    Swing.await("the save", saved::get);
    Thread.setDefaultUncaughtExceptionHandler(handler);
    assertThat(thrown).isEmpty();
  }

  private void drag(Point from, Point to) {
    Swing.mouse(panel.board, MouseEvent.MOUSE_PRESSED, from);
    Swing.mouse(panel.board, MouseEvent.MOUSE_DRAGGED, to);
    Swing.mouse(panel.board, MouseEvent.MOUSE_RELEASED, to);
  }

  private void drag(String from, String to) {
    Swing.run(() -> drag(Swing.spot(panel.board, from), Swing.spot(panel.board, to)));
  }

  private String position() {
    return Swing.get(
        () -> table.sitting().game().notation().position(table.sitting().position()));
  }

  private void choose(String game) {
    Swing.run(() -> table.open(Games.named(game)));
    Swing.await(game, () -> table.sitting().game().name().equals(game));
  }

  @Test
  void draggingAndClickingBothMove() {
    drag("c1", "c2");
    drag("a3", "a3");
    drag("b3", "b3");
    drag("b2", "b2");
    assertThat(position()).isEqualTo("xx./.ox/o.o x");
  }

  @Test
  void anIllegalDropSaysWhy() {
    drag("a1", "b2");
    assertThat(position()).isEqualTo("xxx/.../ooo x");
    assertThat(Swing.get(table::status)).startsWith("A pawn moves diagonally only to capture");
  }

  @Test
  void simOpensWithThePersonAsRedAgainstAlphaBeta() {
    choose("sim:6");
    drag("4", "1");
    Swing.await("the reply", () -> table.sitting().place() == 2);
    assertThat(position()).startsWith("1-4/");
    assertThat(Swing.get(panel.board.getAccessibleContext()::getAccessibleDescription))
        .startsWith("Alpha-beta played");
  }

  @Test
  void hintsAreOffUntilAskedForAndNeverOutliveTheirPosition() {
    assertThat(Swing.get(table.adviser::hints)).isEmpty();
    Swing.run(() -> table.set("hints", true));
    Swing.await("hints", () -> table.status().endsWith("o can win in 6."));
    Swing.run(() -> {
      table.gesture(new Span(0, 3));
      assertThat(table.adviser.hints()).isEmpty();
    });
  }

  @Test
  void anImpossibleSetUpIsExplainedAndAPossibleOnePlayed() {
    Swing.run(() -> table.edit(
        Optional.of(Setup.of(table.sitting().game().layout(), table.sitting().position()))));
    drag("b2", "b2");
    AbstractButton done = (AbstractButton) Swing.find(panel, "Play from here");
    assertThat(Swing.get(done::isEnabled)).isFalse();
    drag("b1", "b1");
    drag("b1", "b1");
    Swing.run(() -> done.doClick(0));
    assertThat(position()).isEqualTo("x.x/.x./ooo x");
  }

  @Test
  void aSetUpInWhichTheGameIsOverSaysSo() {
    Swing.run(() -> {
      Game game = table.sitting().game();
      table.edit(
          Optional.of(Setup.of(game.layout(), game.notation().parsePosition("x../o.x/..o x"))));
    });
    assertThat(Swing.get(table::status))
        .isEqualTo("This game is already over: x had no move left.");
    assertThat(Swing.get(Swing.find(panel, "Play from here")::isEnabled)).isFalse();
  }

  @Test
  void theLearningTabLeavesTheScoreInViewAndGivesWayWhenItsLearnerGoes() {
    JTabbedPane tabs = (JTabbedPane) Swing.find(panel, "Side panel");
    Swing.run(() -> table.seat(Side.SECOND, "rote"));
    Swing.await("rote", panel.classroom.panel.trainAction()::isEnabled);
    Swing.run(() -> tabs.setSelectedComponent(panel.classroom.panel));
    JLabel score = (JLabel) Swing.find(panel, "Score");
    assertThat(Swing.get(score::getText)).isEqualTo("You 0, Rote 0");
    assertThat(tabs.isAncestorOf(score)).isFalse();

    choose("sim:6");
    assertThat(Swing.get(tabs::getSelectedIndex)).isZero();
  }

  @Test
  void twoProgramsPlayGameAfterGame() {
    Swing.run(() -> table.set("speed", Thinker.PAUSES.size()));
    for (Side side : Side.values()) {
      String name = side == Side.FIRST ? "random" : "perfect";
      Swing.run(() -> table.seat(side, name));
      Swing.await(name, () -> table.sitting().seat(side).name().equals(name));
    }
    Swing.await("three games", () -> table.sitting().score().second() >= 3);
    assertThat(Swing.get(() -> table.sitting().score().first())).isZero();
  }

  /** The slow player notes what it was asked, so a reply played on any other position shows. */
  @Test
  void randomUseOfAThinkingAndTrainingWindowPlaysNoStaleMove() {
    Random random = new Random(7);
    Set<String> answers = ConcurrentHashMap.newKeySet();
    AtomicInteger replies = new AtomicInteger();
    Swing.run(() -> table.watch(new Runnable() {
      private Line before = table.sitting().line();

      @Override
      public void run() {
        Line line = table.sitting().line();
        int last = line.length() - 1;
        if (line.length() == before.length() + 1
            && line.position(last).equals(before.last())
            && table.sitting().seat(before.last().toMove()).name().equals("slow")) {
          assertThat(answers).contains(before.last() + " " + line.moves().get(last));
          replies.incrementAndGet();
        }
        before = line;
      }
    }));
    BufferedImage screen = new BufferedImage(800, 560, BufferedImage.TYPE_INT_RGB);
    for (int step = 0; step < 1200 || replies.get() < 20; step++) {
      assertThat(step).as("steps without 20 replies").isLessThan(50_000);
      Swing.run(() -> act(random, answers));
      if (step % 50 == 0) {
        Swing.run(() -> panel.paint(screen.createGraphics()));
      }
      LockSupport.parkNanos(random.nextInt(1_500_000));
    }
  }

  private void act(Random random, Set<String> answers) {
    Commands commands = panel.commands;
    List<Action> actions = List.of(
        commands.undo,
        commands.undo,
        commands.redo,
        commands.newGame,
        commands.swap,
        commands.back,
        commands.end,
        commands.playOn,
        commands.hints,
        panel.classroom.panel.trainAction());
    List<String> games = List.of("hexapawn", "octapawn", "sim:5", "tictactoe");
    Side side = Side.values()[random.nextInt(2)];
    int choice = random.nextInt(40);
    if (choice < actions.size()) {
      if (actions.get(choice).isEnabled()) {
        actions.get(choice).actionPerformed(new ActionEvent(panel, 0, ""));
      }
    } else if (choice == 10) {
      table.open(Games.named(games.get(random.nextInt(4))));
    } else if (choice < 14) {
      table.seat(
          side, List.of("person", "person", "rote", "matchbox", "perfect").get(random.nextInt(5)));
    } else if (choice < 16) {
      table.play(sitting -> {
        sitting.seat(side, slow(sitting.game().rules(), answers));
        sitting.seat(side.other(), Seat.PERSON);
      });
    } else if (choice < 24 || panel.board.scene().legal().isEmpty()) {
      drag(
          new Point(random.nextInt(500), random.nextInt(500)),
          new Point(random.nextInt(500), random.nextInt(500)));
    } else {
      List<Span> legal = panel.board.scene().legal();
      table.gesture(legal.get(random.nextInt(legal.size())));
    }
  }

  private static Seat slow(Rules rules, Set<String> answers) {
    Random random = new Random(1);
    Player player = (position, job) -> {
      LockSupport.parkNanos(random.nextInt(4_000_000));
      int[] moves = rules.moves(position);
      int move = moves[random.nextInt(moves.length)];
      answers.add(position + " " + move);
      return new Decision.Play(move);
    };
    return new Seat("slow", Optional.of(player), Optional.empty());
  }
}
