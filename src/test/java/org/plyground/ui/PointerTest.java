package org.plyground.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.AWTException;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.Point;
import java.awt.Robot;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import javax.swing.JMenuItem;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyground.draw.Palette;
import org.plyground.game.Layout.Spot;
import org.plyground.sitting.Roster;
import org.plyground.sitting.Sitting;
import org.plyground.store.Settings;
import org.plyground.ui.board.Scene;
import org.plyground.ui.theme.Theme;

/** A real window, a real pointer and real keys. */
@Tag("pointer")
class PointerTest {
  @TempDir
  Path folder;

  private Robot robot;
  private MainWindow window;

  @BeforeEach
  void open() throws AWTException {
    robot = new Robot();
    robot.setAutoDelay(8);
    window = MainWindow.open(new Settings(folder), new Roster(folder, 1), Optional.empty());
    Swing.await("the window", window.panel.board::isShowing);
    robot.waitForIdle();
    robot.delay(300);
    click(Swing.find(window.frame, "Status"));
    Swing.run(window.panel.board::requestFocus);
    Swing.await("the focus", window.panel.board::isFocusOwner);
  }

  @AfterEach
  void close() {
    Swing.run(window::close);
    Swing.await("the save", () -> window.saved.getCount() == 0);
  }

  private void moveTo(Component component, Point at) {
    Point corner = Swing.get(component::getLocationOnScreen);
    robot.mouseMove(corner.x + at.x, corner.y + at.y);
  }

  private void click(Component component, Point at) {
    moveTo(component, at);
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    robot.waitForIdle();
  }

  private void click(Component component) {
    click(component, new Point(component.getWidth() / 2, component.getHeight() / 2));
  }

  private static Optional<Component> showing(String text) {
    return Arrays.stream(Window.getWindows())
        .flatMap(Swing::descendants)
        .filter(each -> each.isShowing()
            && each.getWidth() > 0
            && (text.equals(each.getName())
                || each instanceof JMenuItem item && item.getText().startsWith(text)))
        .reduce((first, last) -> last);
  }

  /** Clicks the controls that have these names, and the menu items that start with them. */
  private void click(String... texts) {
    for (String text : texts) {
      Swing.await(text, () -> showing(text).isPresent());
      robot.waitForIdle();
      click(Swing.get(() -> showing(text).orElseThrow()));
    }
  }

  private Point spot(String name) {
    return Swing.get(() -> Swing.spot(window.panel.board, name));
  }

  private void drag(String from, String to) {
    moveTo(window.panel.board, spot(from));
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    moveTo(window.panel.board, new Point(spot(from).x + 6, spot(from).y));
    moveTo(window.panel.board, spot(to));
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    robot.waitForIdle();
  }

  private void keys(int... keys) {
    for (int key : keys) {
      robot.keyPress(key);
      robot.keyRelease(key);
    }
    robot.waitForIdle();
  }

  private void await(String what, Predicate<Sitting> condition) {
    Swing.await(what, () -> condition.test(window.table.sitting()));
  }

  private void awaitStatus(String text) {
    Swing.await(text, () -> window.table.status().contains(text));
  }

  private void twoPeople() {
    click("Second player", "Person");
    await("two people", sitting -> sitting.you().isEmpty());
  }

  @ParameterizedTest
  @ValueSource(strings = {"Hexapawn", "Octapawn", "Decapawn", "Sim"})
  void aWholeGameIsPlayedByDragging(String title) {
    click(Swing.find(window.panel, "Game"));
    click(title);
    await(title, sitting -> sitting.game().title().equals(title));
    robot.waitForIdle();
    while (Swing.get(() -> window.table.sitting().outcome().isEmpty())) {
      Scene scene = Swing.get(window.panel.board::scene);
      int played = Swing.get(() -> window.table.sitting().place());
      List<Spot> spots = scene.game().layout().spots();
      drag(
          spots.get(scene.legal().get(0).from()).name(),
          spots.get(scene.legal().get(0).to()).name());
      await("the reply", sitting -> sitting.place() > played && sitting.turn().isEmpty());
    }
    assertThat(Swing.get(window.table::status)).matches("(You win|Rote wins|Alpha-beta wins): .*");
  }

  @Test
  void aGameIsReviewedAndPlayedOnFromItsMistake() {
    twoPeople();
    drag("a1", "a3");
    awaitStatus("one square forward");
    click(window.panel.board, spot("c1"));
    click(window.panel.board, spot("c2"));
    drag("b3", "b2");
    drag("a1", "a2");
    awaitStatus("x wins: o had no move left.");
    keys(KeyEvent.VK_LEFT);
    await("a step back", sitting -> sitting.place() == 2);
    click("Redo", "Show the better move");
    await("the mistake", sitting -> sitting.place() == 1);
    drag("b3", "c2");
    click("Hints");
    awaitStatus("o can win in");
    click(Swing.find(window.panel, "Move list"), new Point(90, 10));
    await("the first move", sitting -> sitting.place() == 1);
    click("Why?");
    Swing.await(
        "the proof",
        () -> Arrays.stream(Frame.getFrames())
            .anyMatch(frame -> frame.isShowing() && frame.getTitle().startsWith("Why?")));
  }

  @Test
  void aWholeGameIsPlayedByKeyboard() {
    twoPeople();
    Swing.await("the focus", window.panel.board::isFocusOwner);
    keys(
        KeyEvent.VK_C,
        KeyEvent.VK_1,
        KeyEvent.VK_C,
        KeyEvent.VK_2,
        KeyEvent.VK_B,
        KeyEvent.VK_3,
        KeyEvent.VK_B,
        KeyEvent.VK_2);
    keys(
        KeyEvent.VK_SPACE,
        KeyEvent.VK_LEFT,
        KeyEvent.VK_LEFT,
        KeyEvent.VK_UP,
        KeyEvent.VK_SPACE,
        KeyEvent.VK_DOWN,
        KeyEvent.VK_ENTER);
    awaitStatus("x wins");
  }

  @Test
  void aPositionIsSetUpCopiedAndPasted() {
    click("Position", "Set up");
    click(window.panel.board, spot("a3"));
    click("Play from here", "Position", "Copy");
    awaitStatus("Copied xxx/.../.oo x");
    click("New game");
    await(
        "the start", sitting -> sitting.position().equals(sitting.game().rules().start()));
    click("Position", "Paste");
    await(
        "the paste",
        sitting -> sitting.game().notation().position(sitting.position()).equals("xxx/.../.oo x"));
  }

  @Test
  void twoProgramsPlayUntilPaused() {
    click("First player", "Random");
    await("a move", sitting -> sitting.place() > 0);
    click("Pause");
    Swing.await("the pause", window.table.thinker::isPaused);
  }

  @Test
  void theWindowComesBackAsItWasLeft() throws AWTException {
    drag("b1", "b2");
    await("the reply", sitting -> sitting.place() == 2);
    click("View", "Dark theme");
    Swing.await("the theme", () -> Theme.palette().equals(Palette.DARK));
    String game = Swing.get(() -> window.table.sitting().saved().text());
    Dimension size = window.frame.getSize();
    close();
    Swing.run(() -> Theme.install(false));
    open();
    assertThat(Swing.get(() -> window.table.sitting().saved().text())).isEqualTo(game);
    assertThat(window.frame.getSize()).isEqualTo(size);
    assertThat(Theme.palette()).isEqualTo(Palette.DARK);
  }
}
