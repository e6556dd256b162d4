package org.plyground.ui;

import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.util.UIScale;
import java.awt.AWTError;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Taskbar;
import java.awt.Window;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.WindowConstants;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.Job;
import org.plyground.sitting.Line;
import org.plyground.sitting.Roster;
import org.plyground.sitting.Seat;
import org.plyground.sitting.Sitting;
import org.plyground.store.Settings;
import org.plyground.ui.theme.Theme;

/** The frame around the main panel. It comes back as it was left. */
public final class MainWindow {
  private static final Dimension LEAST = new Dimension(760, 520);
  private static final int ZOOM_STEP = 25;

  final JFrame frame = new JFrame("Plyground");
  final Table table;
  final MainPanel panel;

  /** Opens when the window has closed and everything is saved. */
  final CountDownLatch saved = new CountDownLatch(1);

  private final Settings settings;
  private boolean closing;

  private MainWindow(Settings settings, Roster roster, Sitting sitting) {
    this.settings = settings;
    table = new Table(settings, roster, sitting);
    panel = new MainPanel(table);
    table.onLongComplaint(text -> Widgets.note(panel, "Plyground", text));
    frame.setContentPane(panel);
    frame.setJMenuBar(new Menus(table, panel, this::close));
    frame.setIconImages(IntStream.of(32, 128).mapToObj(Icons::application).toList());
    if (Taskbar.isTaskbarSupported()
        && Taskbar.getTaskbar().isSupported(Taskbar.Feature.ICON_IMAGE)) {
      Taskbar.getTaskbar().setIconImage(Icons.application(512));
    }
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.addWindowListener(new WindowAdapter() {
      @Override
      public void windowClosing(WindowEvent event) {
        close();
      }
    });
    place();
    table.watch(() -> {
      dress(settings);
      makeRoom();
      frame.setTitle(table.sitting().game().title() + " – Plyground");
    });
    table.refresh();
    frame.setVisible(true);
    panel.board.requestFocusInWindow();
  }

  /** Whether there is a display that answers. */
  public static boolean canOpen() {
    System.setProperty("apple.laf.useScreenMenuBar", "true");
    System.setProperty("apple.awt.application.name", "Plyground");
    System.setProperty("apple.eawt.quitStrategy", "CLOSE_ALL_WINDOWS");
    try {
      return !GraphicsEnvironment.isHeadless()
          && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
    } catch (AWTError | UnsatisfiedLinkError noDisplay) {
      return false;
    }
  }

  /** Shows the window until it is closed or the job is cancelled, and all is saved. */
  public static void play(Settings settings, Roster roster, Optional<Sitting> asked, Job job)
      throws InterruptedException {
    MainWindow window = open(settings, roster, asked);
    while (!window.saved.await(100, TimeUnit.MILLISECONDS)) {
      if (job.cancelled()) {
        SwingUtilities.invokeLater(window::close);
      }
    }
  }

  static MainWindow open(Settings settings, Roster roster, Optional<Sitting> asked) {
    // The theme loads on the event thread while this one reads the game and the memory.
    SwingUtilities.invokeLater(() -> dress(settings));
    Sitting sitting = asked
        .or(() -> settings.lastGame().map(saved -> Sitting.of(saved, roster)))
        .orElseGet(() -> {
          Listing listing = Games.named("hexapawn");
          Seat opponent = roster.seat(Roster.usualOpponent(listing.game()), listing);
          return new Sitting(listing, Seat.PERSON, opponent, Line.of(listing.game()));
        });
    return CompletableFuture.supplyAsync(
            () -> new MainWindow(settings, roster, sitting), SwingUtilities::invokeLater)
        .join();
  }

  /** The size of text in per cent, a number of steps from the present one. */
  static int zoom(Settings settings, int steps) {
    return Math.max(100, Math.min(settings.number("zoom", 100) + steps * ZOOM_STEP, 200));
  }

  private static void dress(Settings settings) {
    boolean dark = settings.flag("dark");
    if (!(UIManager.getLookAndFeel() instanceof FlatLaf worn) || worn.isDark() != dark) {
      Theme.install(dark);
    }
    if (UIScale.setZoomFactor(zoom(settings, 0) / 100f)) {
      FlatLaf.updateUI();
    }
  }

  /** Larger text needs a larger window. */
  private void makeRoom() {
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    Dimension least = new Dimension(
        Math.min(UIScale.scale(LEAST.width), screen.width),
        Math.min(UIScale.scale(LEAST.height), screen.height));
    if (!least.equals(frame.getMinimumSize())) {
      frame.setMinimumSize(least);
    }
  }

  /** Where it was, unless that screen has gone. */
  private void place() {
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    Rectangle left = new Rectangle(
        settings.number("x", 0),
        settings.number("y", 0),
        settings.number("width", 0),
        settings.number("height", 0));
    if (!left.isEmpty()
        && Arrays.stream(GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices())
            .anyMatch(device -> device
                .getDefaultConfiguration()
                .getBounds()
                .contains(left.getCenterX(), left.getCenterY()))) {
      frame.setBounds(left);
    } else {
      frame.setSize(
          Math.min(UIScale.scale(940), screen.width), Math.min(UIScale.scale(740), screen.height));
      frame.setLocationRelativeTo(null);
    }
    frame.setExtendedState(settings.flag("maximized") ? Frame.MAXIMIZED_BOTH : Frame.NORMAL);
  }

  void close() {
    if (closing) {
      return;
    }
    closing = true;
    boolean maximized = frame.getExtendedState() == Frame.MAXIMIZED_BOTH;
    settings.set("maximized", maximized);
    if (!maximized) {
      Map.of(
              "x",
              frame.getX(),
              "y",
              frame.getY(),
              "width",
              frame.getWidth(),
              "height",
              frame.getHeight())
          .forEach(settings::set);
    }
    panel.close(saved::countDown);
    Arrays.stream(Window.getWindows()).forEach(Window::dispose);
  }
}
