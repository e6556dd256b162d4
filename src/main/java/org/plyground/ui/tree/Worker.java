package org.plyground.ui.tree;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.SwingUtilities;
import org.plyground.game.BadInputException;
import org.plyground.game.Job;

/** Runs one slow task at a time off the event thread, and drops the result of any earlier one. */
final class Worker {
  private final Consumer<String> refused;
  private AtomicBoolean cancelled = new AtomicBoolean();

  /** {@code refused} hears, on the event thread, why a task could not be done. */
  Worker(Consumer<String> refused) {
    this.refused = refused;
  }

  <T> void run(Function<Job, T> task, Consumer<T> done) {
    cancel();
    AtomicBoolean own = new AtomicBoolean();
    cancelled = own;
    Thread thread = new Thread(
        () -> {
          Runnable outcome = attempt(task, own::get, done);
          SwingUtilities.invokeLater(() -> {
            if (!own.get()) {
              outcome.run();
            }
          });
        },
        "tree");
    thread.setDaemon(true);
    thread.start();
  }

  private <T> Runnable attempt(Function<Job, T> task, Job job, Consumer<T> done) {
    try {
      T result = task.apply(job);
      return () -> done.accept(result);
    } catch (BadInputException e) {
      return () -> refused.accept(String.valueOf(e.getMessage()));
    } catch (OutOfMemoryError e) {
      return () -> refused.accept("there is not enough memory for this");
    } catch (CancellationException e) {
      return () -> {};
    }
  }

  void cancel() {
    cancelled.set(true);
  }
}
