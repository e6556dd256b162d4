package org.plyground.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.plyground.catalog.Games;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Player;
import org.plyground.game.RandomPlayer;
import org.plyground.game.Referee;

/** How soon small commands answer, and how the time grows with a file of positions. */
public final class CommandBench {
  private CommandBench() {}

  public static void main(String[] args) throws IOException {
    for (String command : List.of(
        "--version",
        "solve hexapawn --json",
        "move sim --after 0-1",
        "train hexapawn",
        "tree [[3,12,8],[2,4,6],[14,5,2]]",
        "count pawns:8x8 --depth 10",
        "match octapawn random random --games 1000000")) {
      Bench.command(command, (Object[]) command.split(" ", -1));
    }
    for (String name : List.of("octapawn", "sim")) {
      for (int count : new int[] {10_000, 100_000}) {
        Path file = positions(Games.named(name).game(), count);
        String label = " " + name + ", " + count + " positions";
        Bench.command("move" + label, "move", name, "--player", "random", "--file", file, "--json");
        Bench.command("solve" + label, "solve", name, "--file", file, "--json");
      }
    }
  }

  private static Path positions(Game game, int count) throws IOException {
    Player random = new RandomPlayer(game.rules(), new SplittableRandom(1));
    Referee referee = new Referee(game.rules());
    List<String> lines = Stream.generate(
            () -> referee.play(game.rules().start(), random, random, Job.NONE))
        .flatMap(played -> played.positions().stream())
        .limit(count)
        .map(game.notation()::position)
        .toList();
    return Files.write(Path.of("target", "bench-positions.txt"), lines);
  }
}
