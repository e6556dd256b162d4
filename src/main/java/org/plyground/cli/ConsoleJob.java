package org.plyground.cli;

import java.io.PrintWriter;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.plyground.game.Job;

/** A command's job. Ctrl-C cancels it, and then waits a while for the command to save its work. */
final class ConsoleJob implements Job, AutoCloseable {
  private static final long PROGRESS_NANOS = TimeUnit.SECONDS.toNanos(5);
  private static final int SECONDS_TO_FINISH = 60;

  private final PrintWriter err;
  private final CountDownLatch finished = new CountDownLatch(1);
  private volatile boolean cancelled;
  private volatile long lastShown = System.nanoTime();

  ConsoleJob(PrintWriter err) {
    this.err = err;
    Runtime.getRuntime().addShutdownHook(new Thread(this::cancelAndWait));
  }

  private void cancelAndWait() {
    cancelled = true;
    try {
      if (!finished.await(SECONDS_TO_FINISH, TimeUnit.SECONDS)) {
        err.println("Stopped before the command could finish.");
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public boolean cancelled() {
    return cancelled;
  }

  @Override
  public void progress(Supplier<String> line) {
    if (System.nanoTime() - lastShown > PROGRESS_NANOS) {
      lastShown = System.nanoTime();
      err.println(line.get());
    }
  }

  @Override
  public void close() {
    finished.countDown();
  }
}
