package org.plyground.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import org.plyground.game.Layout.Spot;
import org.plyground.ui.board.BoardView;

/** Lets a test work on the event thread, and wait for it. */
final class Swing {
  private Swing() {}

  static <T> T get(Supplier<T> question) {
    return CompletableFuture.supplyAsync(question, SwingUtilities::invokeLater).join();
  }

  static void run(Runnable work) {
    CompletableFuture.runAsync(work, SwingUtilities::invokeLater).join();
  }

  static void await(String what, BooleanSupplier condition) {
    long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(20);
    while (!get(condition::getAsBoolean)) {
      assertThat(System.nanoTime()).as("waiting for " + what).isLessThan(end);
      LockSupport.parkNanos(1_000_000);
    }
  }

  static Stream<Component> descendants(Component root) {
    Component[] children =
        root instanceof Container container ? container.getComponents() : new Component[0];
    return Stream.concat(Stream.of(root), Arrays.stream(children).flatMap(Swing::descendants));
  }

  static Component find(Component root, String name) {
    return descendants(root)
        .filter(each -> name.equals(each.getName()))
        .findFirst()
        .orElseThrow();
  }

  /** Where a square or dot is on the board. */
  static Point spot(BoardView board, String name) {
    Point2D at = board
        .geometry()
        .centre(board.geometry().spots().stream().map(Spot::name).toList().indexOf(name));
    return new Point((int) at.getX(), (int) at.getY());
  }

  /** Makes up an event of the left button. */
  static void mouse(Component target, int id, Point at) {
    target.dispatchEvent(new MouseEvent(
        target,
        id,
        0,
        InputEvent.BUTTON1_DOWN_MASK,
        at.x,
        at.y,
        at.x,
        at.y,
        1,
        false,
        MouseEvent.BUTTON1));
  }
}
