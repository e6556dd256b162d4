package org.plyground.ui.tree;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import javax.swing.SwingUtilities;
import javax.swing.text.JTextComponent;

/** Finds and reads the controls of a view by their names. */
final class Widgets {
  private static final int MOST_TRIES = 3_000;

  private Widgets() {}

  static <T> T onEventThread(Callable<T> task) throws Exception {
    FutureTask<T> future = new FutureTask<>(task);
    SwingUtilities.invokeLater(future);
    return future.get();
  }

  static <T> T find(Component root, String name, Class<T> type) {
    return type.cast(
        all(root).filter(each -> name.equals(each.getName())).findFirst().orElseThrow());
  }

  private static Stream<Component> all(Component component) {
    Component[] children =
        component instanceof Container parent ? parent.getComponents() : new Component[0];
    return Stream.concat(Stream.of(component), Arrays.stream(children).flatMap(Widgets::all));
  }

  /** Waits until a named text holds some words, since views work off the event thread. */
  static void expect(Component root, String name, String words) throws Exception {
    String text = "";
    for (int i = 0; i < MOST_TRIES && !text.contains(words); i++) {
      Thread.sleep(i == 0 ? 0 : 10);
      text = onEventThread(() -> all(root)
          .filter(each -> name.equals(each.getName()))
          .map(each -> ((JTextComponent) each).getText())
          .findFirst()
          .orElse(""));
    }
    assertThat(text).contains(words);
  }
}
