package org.plyground.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Threads that all do the same search, sharing a table, until the first of them is through. */
final class Crew {
  /** Unwinds a worker's search. It has no stack trace, so throwing it is cheap. */
  static final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1;

    Stop() {
      super(null, null, false, false);
    }
  }

  private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
  private volatile boolean stopped;

  /** Runs the first worker on this thread and the others beside it, and waits for them all. */
  void run(List<? extends Runnable> workers) {
    List<CompletableFuture<Void>> others = new ArrayList<>();
    stopped = false;
    for (Runnable worker : workers.subList(1, workers.size())) {
      others.add(CompletableFuture.runAsync(() -> work(worker), Crew::startThread));
    }
    work(workers.get(0));
    for (CompletableFuture<Void> other : others) {
      other.join();
    }
    Throwable thrown = failure.getAndSet(null);
    if (thrown instanceof Error error) {
      throw error;
    }
    if (thrown instanceof RuntimeException exception) {
      throw exception;
    }
  }

  /** Workers call this now and then: it unwinds them once another has finished or failed. */
  void poll() {
    if (stopped) {
      throw new Stop();
    }
  }

  private static void startThread(Runnable task) {
    Thread thread = new Thread(task, "solver");
    thread.setDaemon(true);
    thread.start();
  }

  private void work(Runnable worker) {
    try {
      worker.run();
    } catch (RuntimeException | Error e) {
      if (!(e instanceof Stop)) {
        failure.compareAndSet(null, e);
      }
    } finally {
      stopped = true;
    }
  }
}
