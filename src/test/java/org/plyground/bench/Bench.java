package org.plyground.bench;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * The benchmark harness. A benchmark is a class in this package with a {@code main}, and
 * {@code ./mvnw -q -Dquick -Dbench=NAME} runs it. Each line that it prints has a median and a
 * range.
 */
public final class Bench {
  /**
   * One run.
   *
   * @param megabytes the peak resident memory of a process; 0 where the system does not tell
   */
  public record Timing(double seconds, long megabytes, String output) {}

  private static final int MOST_PROCESSES = 9;
  private static final int MOST_CALLS = 1000;
  private static final double SECONDS_A_LINE = 10;
  private static final String LAUNCHER = File.separatorChar == '/' ? "plyground" : "plyground.cmd";

  private static boolean built;

  private Bench() {}

  /** Times a command as a whole process, through the launcher, and returns the median run. */
  public static Timing command(String label, Object... args) {
    if (!built) {
      launch("--version");
      built = true;
    }
    return report(label, repeat(MOST_PROCESSES, SECONDS_A_LINE, () -> launch(args)));
  }

  /** Times work in this JVM, after a warm-up, and returns the median run. */
  public static Timing time(String label, Runnable work) {
    Supplier<Timing> call = () -> {
      long start = System.nanoTime();
      work.run();
      return new Timing(secondsSince(start), 0, "");
    };
    repeat(MOST_CALLS, SECONDS_A_LINE / 5, call);
    return report(label, repeat(MOST_CALLS, SECONDS_A_LINE / 2, call));
  }

  private static List<Timing> repeat(int most, double seconds, Supplier<Timing> once) {
    List<Timing> runs = new ArrayList<>();
    long start = System.nanoTime();
    do {
      runs.add(once.get());
    } while (runs.size() < most && secondsSince(start) < seconds);
    runs.sort(Comparator.comparingDouble(Timing::seconds));
    return runs;
  }

  private static Timing report(String label, List<Timing> runs) {
    Timing median = runs.get(runs.size() / 2);
    long peak = runs.stream().mapToLong(Timing::megabytes).max().orElseThrow();
    System.out.printf(
        Locale.ROOT,
        "%-48s %10s  (%s to %s, n=%d)%s%n",
        label,
        duration(median.seconds()),
        duration(runs.get(0).seconds()),
        duration(runs.get(runs.size() - 1).seconds()),
        runs.size(),
        peak > 0 ? "  " + peak + " MB" : "");
    return median;
  }

  private static String duration(double seconds) {
    return seconds < 0.1
        ? String.format(Locale.ROOT, "%.2f ms", 1000 * seconds)
        : String.format(Locale.ROOT, "%.2f s", seconds);
  }

  private static Timing launch(Object... args) {
    List<String> words = new ArrayList<>(List.of(new File(LAUNCHER).getAbsolutePath()));
    Stream.of(args).map(String::valueOf).forEach(words::add);
    try {
      Path output = Files.createTempFile("plyground-bench", ".txt");
      ProcessBuilder builder =
          new ProcessBuilder(words).redirectOutput(output.toFile()).redirectError(Redirect.INHERIT);
      builder.environment().put("PLYGROUND_HOME", new File("target/bench-home").getAbsolutePath());
      long start = System.nanoTime();
      Process process = builder.start();
      process.getOutputStream().close();
      long megabytes = 0;
      while (!process.waitFor(10, TimeUnit.MILLISECONDS)) {
        megabytes = Math.max(megabytes, peakMegabytes(process));
      }
      Timing timing = new Timing(secondsSince(start), megabytes, Files.readString(output));
      Files.delete(output);
      if (process.exitValue() != 0) {
        throw new IllegalStateException(words + " ended with status " + process.exitValue());
      }
      return timing;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Linux keeps the high-water mark while the process lives. */
  private static long peakMegabytes(Process process) {
    try {
      return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
          .filter(line -> line.startsWith("VmHWM"))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
          .sum();
    } catch (IOException endedOrNotLinux) {
      return 0;
    }
  }

  private static double secondsSince(long start) {
    return (System.nanoTime() - start) / 1e9;
  }
}
