package org.plyground.cli;

import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine.Option;

/** The option of every command that uses chance. */
final class SeedOption {
  /** A drawn one is short enough for a person to copy from a command's output. */
  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed gives the same result (default: a new one each time).")
  private long seed = ThreadLocalRandom.current().nextInt(1_000_000);

  long value() {
    return seed;
  }
}
