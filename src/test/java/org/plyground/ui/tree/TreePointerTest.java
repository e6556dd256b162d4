package org.plyground.ui.tree;

import static org.assertj.core.api.Assertions.assertThat;
import static org.plyground.ui.tree.Widgets.expect;
import static org.plyground.ui.tree.Widgets.find;
import static org.plyground.ui.tree.Widgets.onEventThread;

import java.awt.Component;
import java.awt.Point;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.geom.Rectangle2D;
import java.util.concurrent.Callable;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.draw.tree.ProofLayout;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.solve.proof.Branch;
import org.plyground.solve.proof.ProofTree;
import org.plyground.solve.proof.Strategy;
import org.plyground.tree.Convention;
import org.plyground.tree.Solution;
import org.plyground.tree.Tree;
import org.plyground.tree.read.TreeReader;
import org.plyground.ui.theme.Theme;

@Tag("pointer")
class TreePointerTest {
  private Robot robot;
  private JFrame frame;

  @BeforeEach
  void start() throws Exception {
    robot = new Robot();
    robot.setAutoWaitForIdle(true);
    robot.setAutoDelay(20);
    SwingUtilities.invokeAndWait(() -> Theme.install(false));
  }

  @AfterEach
  void close() throws Exception {
    SwingUtilities.invokeAndWait(frame::dispose);
  }

  @Test
  void practiceByClickingAndTypingAfterPanningAndZooming() throws Exception {
    frame = onEventThread(() -> TreeWindows.paperTrees(new JPanel()));
    expect(frame, "Marking", "Type the value");
    SwingUtilities.invokeAndWait(() -> find(frame, "Views", JTabbedPane.class).setSelectedIndex(2));
    Tree tree = TreeReader.read(PaperPanel.EXAMPLE);
    Exhibit exhibit = new Exhibit(new Solution(tree, Convention.USUAL));
    Point root = moveTo("Practice tree", exhibit.whole().bounds(tree.root()));
    robot.mouseWheel(2);
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    robot.mouseMove(root.x + 40, root.y + 10);
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    assertThat(moveTo("Practice tree", exhibit.whole().bounds(tree.root()))
            .distance(root.x + 40, root.y + 10))
        .isLessThan(3);

    click("Practice tree", exhibit.whole().bounds(tree.leaves().get(4)));
    click("Practice tree", exhibit.whole().branch(tree.leaves().get(5)).getBounds2D());
    awaitFocus(find(frame, "Value", Component.class)::isFocusOwner);
    for (int digit : new int[] {KeyEvent.VK_3, KeyEvent.VK_2, KeyEvent.VK_2, KeyEvent.VK_3}) {
      type(digit);
      type(KeyEvent.VK_ENTER);
    }
    expect(frame, "Marking", "All correct.");
  }

  @Test
  void theArrowKeysStepAtOnceAndTypingKeepsTheFocus() throws Exception {
    frame = onEventThread(() -> TreeWindows.paperTrees(new JPanel()));
    stepWithoutAClick();

    JTextArea text = find(frame, "Tree", JTextArea.class);
    onEventThread(text::requestFocusInWindow);
    awaitFocus(text::isFocusOwner);
    SwingUtilities.invokeAndWait(() -> text.setText("[[41, 42], 7]"));
    expect(frame, "Verdict", "41");
    robot.waitForIdle();
    assertThat(onEventThread(text::isFocusOwner)).isTrue();
  }

  @Test
  void theArrowKeysStepThroughASearchAtOnce() throws Exception {
    Listing hexapawn = Games.named("hexapawn");
    frame = onEventThread(
        () -> TreeWindows.search(new JPanel(), hexapawn, hexapawn.game().rules().start()));
    stepWithoutAClick();
  }

  private void stepWithoutAClick() throws Exception {
    expect(frame, "This step", "Press Next");
    awaitFocus(find(frame, "Search tree", Component.class)::isFocusOwner);
    type(KeyEvent.VK_END);
    expect(frame, "This step", "leaves");
  }

  @Test
  void aClickOpensABoardOfTheProof() throws Exception {
    Listing hexapawn = Games.named("hexapawn");
    Position start = hexapawn.game().rules().start();
    frame =
        onEventThread(() -> TreeWindows.why(new JPanel(), hexapawn, hexapawn.newSolver(), start));
    expect(frame, "Selected board", "x to move");
    Strategy strategy = new Strategy(hexapawn.game(), hexapawn.newSolver(), start, Job.NONE);
    ProofTree proof = ProofTree.start(strategy, Job.NONE).deepen(1, 99, false, Job.NONE);
    Branch answer = proof.branches().get(2);
    click("Strategy tree", new ProofLayout(proof).bounds(answer));
    expect(frame, "Selected board", "o b3a2: o wins in 2 plies");
    type(KeyEvent.VK_DOWN);
    type(KeyEvent.VK_DOWN);
    expect(frame, "Selected board", "o reached the far row");
  }

  private Point moveTo(String name, Rectangle2D part) throws Exception {
    awaitFocus(frame::isFocused);
    Point point = onEventThread(() -> {
      Point inside =
          find(frame, name, Viewport.class).toScreen(part.getCenterX(), part.getCenterY());
      SwingUtilities.convertPointToScreen(inside, find(frame, name, Component.class));
      return inside;
    });
    robot.mouseMove(point.x, point.y);
    return point;
  }

  private void click(String name, Rectangle2D part) throws Exception {
    moveTo(name, part);
    robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
    robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
  }

  /** The window manager gives the focus when it sees fit, and keys typed before then are lost. */
  private void awaitFocus(Callable<Boolean> focused) throws Exception {
    for (int i = 0; i < 1_000 && !onEventThread(focused); i++) {
      robot.delay(20);
    }
    assertThat(onEventThread(focused)).as("focused").isTrue();
    robot.waitForIdle();
  }

  private void type(int key) {
    robot.keyPress(key);
    robot.keyRelease(key);
  }
}
