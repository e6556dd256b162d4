package org.plyground.solve;

import java.util.Locale;
import org.plyground.game.BadInputException;

/**
 * What a solver may use.
 *
 * @param bytes the most memory for its tables
 */
public record Resources(int threads, long bytes) {
  public static final int MOST_THREADS = 256;

  private static final long RESERVE = 48L << 20;

  public Resources {
    if (threads < 1 || threads > MOST_THREADS) {
      throw new BadInputException("expected 1 to " + MOST_THREADS + " threads, found " + threads);
    }
  }

  /** Every core, and the share of the heap that one array can have under any collector. */
  public static Resources available() {
    Runtime runtime = Runtime.getRuntime();
    return new Resources(
        Math.min(runtime.availableProcessors(), MOST_THREADS),
        Math.max(runtime.maxMemory() / 3 * 2 - RESERVE, 1 << 20));
  }

  /** An amount of memory as people say it. */
  public static String describe(double bytes) {
    String[] units = {"KB", "MB", "GB", "TB", "PB", "EB"};
    int unit = Math.max(0, Math.min(units.length - 1, Math.getExponent(bytes) / 10 - 1));
    double amount = Math.scalb(bytes, -10 * (unit + 1));
    return String.format(Locale.ROOT, amount < 10 ? "%.1f %s" : "%,.0f %s", amount, units[unit]);
  }
}
