package org.plyground.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.plyground.catalog.Games;
import org.plyground.catalog.Learners;
import org.plyground.catalog.Listing;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Side;
import org.plyground.learn.BeadMachine;
import org.plyground.learn.Learner;
import org.plyground.store.MemoryFile;
import org.plyground.train.Proof;
import org.plyground.train.Trainer;
import org.plyground.train.Training;
import org.plyground.train.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "train",
    description = "Train a learner until it provably plays perfectly.",
    footer = {
      "  plyground train hexapawn",
      "  plyground train octapawn --side first --memory octapawn.txt",
      "  plyground train octapawn --trainer minimax",
      "  plyground train tictactoe --learner menace --games 500"
    })
final class TrainCommand extends Subcommand {
  @Parameters(paramLabel = "GAME", description = StartOptions.GAME_HELP)
  private String gameName;

  @Option(
      names = "--learner",
      paramLabel = "NAME",
      description = "rote, steady, matchbox or menace (default: the memory's, or rote).")
  private @Nullable String learnerName;

  @Option(
      names = "--side",
      paramLabel = "SIDE",
      description = "The learner's side: first or second (default: second; menace: first).")
  private @Nullable Side chosenSide;

  @Option(
      names = "--trainer",
      paramLabel = "NAME",
      description = "coach, minimax or random (default: coach; menace: random).")
  private @Nullable String trainerName;

  @Option(
      names = "--games",
      paramLabel = "N",
      description =
          "The most games (default: no limit for the coach, else 10000000; menace: 100000).")
  private @Nullable Long games;

  @Option(
      names = "--memory",
      paramLabel = "FILE",
      description = "Continue from this file, or create it, and save to it.")
  private @Nullable Path memory;

  @Mixin
  private SeedOption seed;

  private long nextSave = System.nanoTime();

  @Override
  void run(Job job) throws IOException {
    Listing listing = Games.named(gameName);
    Game game = listing.game();
    Learner.Kind named = learnerName == null ? Learner.Kind.ROTE : Learners.kind(learnerName);
    MemoryFile file = memory == null
        ? null
        : learnerName == null
            ? MemoryFile.openAny(memory, game, named, seed.value())
            : MemoryFile.open(memory, game, named, seed.value());
    Learner learner = file == null ? named.create(game, seed.value()) : file.learner();
    Learner.Kind kind = learner.kind();
    Side usualSide = kind.plays(game, Side.SECOND) ? Side.SECOND : Side.FIRST;
    Trainer trainer = trainerName == null ? Trainer.usual(kind) : Trainer.named(trainerName);
    Verdict verdict = Training.run(
        new Proof(learner, chosenSide == null ? usualSide : chosenSide, listing.newSolver()),
        trainer,
        games == null ? trainer.usualLimit(kind) : games,
        seed.value(),
        file == null ? Training.Watcher.NONE : (played, lessons, count, losses) -> saveIfDue(file),
        job);
    if (file != null) {
      file.save();
    }
    print(verdict, learner);
    job.check();
  }

  /** The first save comes at once, so that a file that cannot be written costs no training. */
  private void saveIfDue(MemoryFile file) {
    long start = System.nanoTime();
    if (start - nextSave >= 0) {
      try {
        file.save();
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      long now = System.nanoTime();
      nextSave = now + Math.max(TimeUnit.SECONDS.toNanos(30), 10 * (now - start));
    }
  }

  private void print(Verdict verdict, Learner learner) {
    Optional<Integer> boxes = learner instanceof BeadMachine machine
        ? machine.allBoxes(verdict.side()).map(List::size)
        : Optional.empty();
    if (json) {
      Json line = new Json()
          .with("game", learner.game().name())
          .with("learner", verdict.learner())
          .with("side", verdict.side())
          .with("trainer", verdict.trainer())
          .with("seed", seed.value())
          .with("games", verdict.games())
          .with("losses", verdict.losses())
          .with("boards", verdict.boards())
          .with("gaps", verdict.gaps().isPresent() ? verdict.gaps().getAsLong() : null)
          .with("perfect", verdict.perfect())
          .with("end", verdict.end());
      boxes.ifPresent(count -> line.with("boxes", count));
      out().println(line);
      return;
    }
    out()
        .println(learner.game().title() + ": learner " + verdict.learner() + ", trainer "
            + verdict.trainer() + ", seed " + seed.value() + ". It lost "
            + Verdict.count(verdict.losses(), "game", "s") + ".");
    boxes.ifPresent(
        count -> out().println("The machine has " + Verdict.count(count, "box", "es") + "."));
    out().println(verdict.text());
    out()
        .println(
            memory == null
                ? "Add --memory FILE to keep what it learned."
                : "Saved in " + memory + ".");
  }
}
