package org.plyground.ui;

import java.awt.Point;
import java.awt.Toolkit;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import javax.swing.RepaintManager;
import org.plyground.bench.Bench;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.Layout.Span;
import org.plyground.sitting.Line;
import org.plyground.sitting.Roster;
import org.plyground.sitting.Seat;
import org.plyground.sitting.Sitting;
import org.plyground.store.Settings;
import org.plyground.ui.board.BoardView;

/** Opens a window and times one thing in it, for {@code WindowBench}. */
public final class WindowProbe {
  private WindowProbe() {}

  /** The arguments: a data folder, a game, and "drag", "hints" or an opponent. */
  public static void main(String[] args) throws InterruptedException {
    Path folder = Path.of(args[0]);
    Listing listing = Games.named(args[1]);
    String request = args[2];
    Roster roster = new Roster(folder, 1);
    Seat opponent = roster.seat(request.matches("drag|hints") ? "person" : request, listing);
    MainWindow window = MainWindow.open(
        new Settings(folder),
        roster,
        Optional.of(new Sitting(listing, Seat.PERSON, opponent, Line.of(listing.game()))));
    Thread.sleep(2000); // A person looks at the board first.
    Table table = window.table;
    Span move = Swing.get(() -> window.panel.board.scene().legal().get(0));
    switch (request) {
      case "drag" -> drag(args[1], window.panel.board, move);
      case "hints" ->
        first(
            args[1] + ": first hints",
            table,
            () -> table.set("hints", true),
            () -> !table.adviser.hints().isEmpty());
      default ->
        first(
            args[1] + ": first reply of " + request,
            table,
            () -> table.gesture(move),
            () -> table.sitting().place() == 2);
    }
    System.exit(0);
  }

  private static void first(String label, Table table, Runnable request, BooleanSupplier answered) {
    CompletableFuture<Long> end = new CompletableFuture<>();
    long start = Swing.get(() -> {
      table.watch(() -> {
        if (answered.getAsBoolean()) {
          end.complete(System.nanoTime());
        }
      });
      long now = System.nanoTime();
      request.run();
      return now;
    });
    System.out.printf("%-48s %7d ms%n", label, TimeUnit.NANOSECONDS.toMillis(end.join() - start));
  }

  private static void drag(String game, BoardView board, Span move) {
    Point at = Swing.get(
        () -> Swing.spot(board, board.geometry().spots().get(move.from()).name()));
    Swing.run(() -> Swing.mouse(board, MouseEvent.MOUSE_PRESSED, at));
    AtomicInteger frames = new AtomicInteger();
    Bench.time(
        game + ": a frame of a drag",
        () -> Swing.run(() -> {
          double angle = frames.incrementAndGet() / 30.0;
          Swing.mouse(
              board,
              MouseEvent.MOUSE_DRAGGED,
              new Point(300 + (int) (200 * Math.cos(angle)), 300 + (int) (200 * Math.sin(angle))));
          RepaintManager.currentManager(board).paintDirtyRegions();
          Toolkit.getDefaultToolkit().sync();
        }));
  }
}
