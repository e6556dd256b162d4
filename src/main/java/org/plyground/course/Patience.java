package org.plyground.course;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.plyground.game.Job;

/** Waits for work that cannot poll a job or a clock itself. */
final class Patience {
  private static final long POLL_MILLIS = 50;

  private Patience() {}

  /** Starts the work on a thread of its own, which is left behind if the wait ends early. */
  static <T> T await(Callable<T> work, Duration limit, Job job)
      throws ExecutionException, TimeoutException {
    FutureTask<T> result = new FutureTask<>(work);
    Thread thread = new Thread(result, "plyground course");
    thread.setDaemon(true);
    thread.start();
    for (long waited = 0; waited < limit.toMillis(); waited += POLL_MILLIS) {
      try {
        return result.get(POLL_MILLIS, TimeUnit.MILLISECONDS);
      } catch (TimeoutException notYet) {
        job.check();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException();
      }
    }
    throw new TimeoutException();
  }
}
