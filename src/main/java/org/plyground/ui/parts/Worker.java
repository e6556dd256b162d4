package org.plyground.ui.parts;

import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import org.plyground.game.BadInputException;
import org.plyground.game.Job;

/**
 * Runs slow tasks off the event thread, one after another. Only the latest one's result arrives.
 */
public final class Worker {
  private final Consumer<String> refused;
  private final ExecutorService thread =
      new ThreadPoolExecutor(0, 1, 5, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
        Thread daemon = new Thread(task, "plyground worker");
        daemon.setDaemon(true);
        return daemon;
      });
  private AtomicBoolean cancelled = new AtomicBoolean();

  /** {@code refused} hears, on the event thread, why a task could not be done. */
  public Worker(Consumer<String> refused) {
    this.refused = refused;
  }

  public <T> void run(Function<Job, T> task, Consumer<T> done) {
    cancel();
    AtomicBoolean own = new AtomicBoolean();
    cancelled = own;
    thread.execute(() -> {
      Runnable outcome = attempt(task, own::get, done);
      SwingUtilities.invokeLater(() -> {
        if (!own.get()) {
          outcome.run();
        }
      });
    });
  }

  /** Runs a task that has no result. */
  public void run(Consumer<Job> task) {
    run(
        job -> {
          task.accept(job);
          return job;
        },
        done -> {});
  }

  private <T> Runnable attempt(Function<Job, T> task, Job job, Consumer<T> done) {
    try {
      job.check();
      T result = task.apply(job);
      return () -> done.accept(result);
    } catch (BadInputException e) {
      return () -> refused.accept(String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      return () -> refused.accept("there is not enough memory for this");
    } catch (CancellationException e) {
      return () -> {};
    } catch (RuntimeException bug) {
      // Whoever waits must hear of it, or the window would seem to think for ever.
      return () -> {
        refused.accept("internal error: " + bug);
        throw bug;
      };
    }
  }

  public void cancel() {
    cancelled.set(true);
  }

  /** Runs a chore after the tasks so far. Nothing cancels it. */
  public void then(Runnable chore) {
    thread.execute(chore);
  }
}
