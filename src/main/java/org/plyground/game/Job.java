package org.plyground.game;

import java.util.concurrent.CancellationException;
import java.util.function.Supplier;

/** Cancellation and progress, polled by everything that is slow, from any thread. */
@FunctionalInterface
public interface Job {
  /** A job that nobody watches or stops. */
  Job NONE = () -> false;

  boolean cancelled();

  /** Offers a line on how far the work is. It is cheap: the line is made only if it is shown. */
  default void progress(Supplier<String> line) {}

  /** Throws {@link CancellationException} once the job is cancelled. */
  default void check() {
    if (cancelled()) {
      throw new CancellationException();
    }
  }
}
