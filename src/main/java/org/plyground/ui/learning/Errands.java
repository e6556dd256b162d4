package org.plyground.ui.learning;

import java.io.IOException;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;
import org.plyground.game.BadInputException;
import org.plyground.game.Job;

/** Slow work, done in order on one thread, with its results handed to the event thread. */
final class Errands {
  /** Work that may be cancelled, and that returns what the event thread should then do. */
  @FunctionalInterface
  interface Errand {
    Runnable run(Job job) throws IOException;
  }

  private final ExecutorService worker = Executors.newSingleThreadExecutor(work -> {
    Thread thread = new Thread(work, "learning");
    thread.setDaemon(true);
    return thread;
  });
  private final Consumer<String> complain;
  private AtomicBoolean dropped = new AtomicBoolean();

  /** Creates the queue; {@code complain} is told in plain words why an errand failed. */
  Errands(Consumer<String> complain) {
    this.complain = complain;
  }

  void run(Errand errand) {
    if (worker.isShutdown()) {
      return;
    }
    AtomicBoolean stale = dropped;
    worker.execute(() -> {
      try {
        Runnable then = errand.run(stale::get);
        SwingUtilities.invokeLater(() -> {
          if (!stale.get()) {
            then.run();
          }
        });
      } catch (BadInputException e) {
        fail(String.valueOf(e.getMessage()));
      } catch (IOException e) {
        fail("The memory could not be saved: " + e.getMessage());
      } catch (OutOfMemoryError e) {
        fail("Java ran out of memory. Try a smaller board.");
      } catch (CancellationException e) {
        // Only dropAll cancels an errand, and then nobody wants its result.
      }
    });
  }

  private void fail(String message) {
    SwingUtilities.invokeLater(() -> complain.accept(message));
  }

  /** Cancels the errands so far and drops their results. One that never polls, a save, finishes. */
  void dropAll() {
    dropped.set(true);
    dropped = new AtomicBoolean();
  }

  /** Cancels what it can, and waits for the rest. */
  void close() {
    dropAll();
    worker.shutdown();
    try {
      worker.awaitTermination(1, TimeUnit.MINUTES);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
