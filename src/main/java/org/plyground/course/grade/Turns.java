package org.plyground.course.grade;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Shares the machine between submissions, so that none is called slow because of another. */
final class Turns {
  private final ReadWriteLock machine = new ReentrantReadWriteLock(true);

  <T> T together(Supplier<T> work) {
    return holding(machine.readLock(), work);
  }

  /** Does the work beside the others and, if it was too slow, once more while they wait. */
  <T> T againAloneIf(Predicate<T> tooSlow, Supplier<T> work) {
    T first = together(work);
    return tooSlow.test(first) ? holding(machine.writeLock(), work) : first;
  }

  private static <T> T holding(Lock lock, Supplier<T> work) {
    lock.lock();
    try {
      return work.get();
    } finally {
      lock.unlock();
    }
  }
}
