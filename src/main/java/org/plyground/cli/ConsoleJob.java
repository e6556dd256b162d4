package org.plyground.cli;

import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.plyground.game.Job;

/** A command's job. It shows progress, and when it is stopped it lets the command save its work. */
final class ConsoleJob implements Job, AutoCloseable {
  private static final long QUIET_START = TimeUnit.SECONDS.toNanos(1);
  private static final long SCREEN_INTERVAL = TimeUnit.MILLISECONDS.toNanos(250);
  private static final long LOG_INTERVAL = TimeUnit.SECONDS.toNanos(10);
  private static final long TIME_TO_FINISH = TimeUnit.SECONDS.toNanos(60);

  private final Streams streams;
  private final CountDownLatch finished = new CountDownLatch(1);
  private volatile boolean cancelled;
  private volatile boolean awaitingInput;
  private volatile long nextProgress;

  ConsoleJob(Streams streams) {
    this.streams = streams;
    nextProgress = System.nanoTime() + (streams.onScreen ? QUIET_START : LOG_INTERVAL);
  }

  /** Cancels the job and waits for the command, unless the command waits for a person. */
  void stop() {
    cancelled = true;
    long start = System.nanoTime();
    try {
      while (!finished.await(50, TimeUnit.MILLISECONDS) && !awaitingInput) {
        if (System.nanoTime() - start > TIME_TO_FINISH) {
          streams.err.println("plyground: stopped before the command could finish");
          return;
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** The same input, through which the job knows when its command is waiting for it. */
  InputStream watch(InputStream input) {
    return new FilterInputStream(input) {
      @Override
      public int read(byte[] bytes, int offset, int length) throws IOException {
        awaitingInput = true;
        try {
          return super.read(bytes, offset, length);
        } finally {
          awaitingInput = false;
        }
      }
    };
  }

  @Override
  public boolean cancelled() {
    return cancelled;
  }

  @Override
  public void progress(Supplier<String> line) {
    long now = System.nanoTime();
    if (now - nextProgress > 0) {
      nextProgress = now + (streams.onScreen ? SCREEN_INTERVAL : LOG_INTERVAL);
      streams.showProgress(line.get());
    }
  }

  @Override
  public void close() {
    streams.eraseProgress();
    finished.countDown();
  }
}
