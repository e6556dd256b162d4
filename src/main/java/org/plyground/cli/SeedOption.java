package org.plyground.cli;

import java.util.OptionalLong;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option of every command that uses chance. */
final class SeedOption {
  /** Short enough for a person to copy from a command's output. */
  private final long drawn = ThreadLocalRandom.current().nextInt(1_000_000);

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same seed gives the same result (default: a new one each time).")
  private @Nullable Long seed;

  long value() {
    return given().orElse(drawn);
  }

  OptionalLong given() {
    return seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
  }
}
