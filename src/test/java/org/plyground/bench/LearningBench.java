package org.plyground.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Training as whole processes, and a memory of 200,000 boards on disk. */
public final class LearningBench {
  private static final int RANDOM_GAMES = 4_000_000;

  private LearningBench() {}

  public static void main(String[] args) throws IOException {
    for (String game : new String[] {"octapawn", "decapawn"}) {
      for (String side : new String[] {"first", "second"}) {
        Bench.command(
            "coach, rote, " + game + " " + side, "train", game, "--side", side, "--seed", 1);
      }
    }

    Bench.Timing random = Bench.command(
        "random, rote, octapawn second",
        "train",
        "octapawn",
        "--trainer",
        "random",
        "--games",
        RANDOM_GAMES,
        "--seed",
        1);
    if (!random.output().contains("game limit")) {
      throw new IllegalStateException("the run ended early: " + random.output());
    }
    System.out.printf("  %,.0f games a second%n", RANDOM_GAMES / random.seconds());

    Path folder = Files.createDirectories(Path.of("target", "bench"));
    Path memory = folder.resolve("decapawn.txt");
    Files.deleteIfExists(memory);
    Bench.command(
        "train or prove decapawn, with its file",
        "train",
        "decapawn",
        "--seed",
        1,
        "--memory",
        memory);
    Bench.command("read and list that memory", "memory", memory, "--json");
  }
}
