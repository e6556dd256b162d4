package org.plyground.cli;

import java.nio.file.Path;
import java.util.stream.IntStream;
import org.plyground.game.Job;
import org.plyground.game.Notation;
import org.plyground.learn.Boards;
import org.plyground.learn.Entry;
import org.plyground.learn.Learner;
import org.plyground.store.MemoryFile;
import org.plyground.store.MemoryText;
import org.plyground.train.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "memory",
    description = "Show what a learner knows.",
    footer = {"  plyground train hexapawn --memory hexapawn.txt", "  plyground memory hexapawn.txt"
    })
final class MemoryCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "A memory that train or play has saved.")
  private Path file;

  @Override
  void run(Job job) {
    Learner learner = MemoryFile.open(file).learner();
    if (json) {
      out().println(toJson(learner));
    } else {
      print(learner, job);
    }
  }

  private void print(Learner learner, Job job) {
    out()
        .println(learner.game().title() + ", " + learner.kind() + ": "
            + Verdict.stored(learner.kind(), learner.size())
            + (learner.kind().hasBoxes()
                ? ", with the beads of each move."
                : " that it will not create."));
    int moveNumber = -1;
    for (int number : learner.byMoveNumber()) {
      job.check();
      Entry entry = learner.entry(number);
      if (entry.moveNumber() != moveNumber) {
        moveNumber = entry.moveNumber();
        out().println();
        out().println(entry.heading());
      }
      out().print("  " + MemoryText.of(entry, learner.game().notation()) + System.lineSeparator());
    }
  }

  private static Json toJson(Learner learner) {
    Notation notation = learner.game().notation();
    Boards avoided = learner.avoided();
    Json line = new Json()
        .with("game", learner.game().name())
        .with("learner", learner.kind())
        .with("boards", learner.size())
        .with(
            "avoid",
            IntStream.range(0, avoided.size())
                .mapToObj(i -> notation.position(avoided.get(i)))
                .toList());
    if (learner.kind() == Learner.Kind.STEADY) {
      line.with("seed", learner.seed());
    } else if (learner.kind().hasBoxes()) {
      line.with(
          "changedBoxes",
          IntStream.range(0, learner.size())
              .mapToObj(i -> toJson(learner.entry(i), notation))
              .toList());
    }
    return line;
  }

  private static Json toJson(Entry box, Notation notation) {
    Json beads = new Json();
    box.beads().forEach(each -> beads.with(notation.move(box.board(), each.move()), each.count()));
    return new Json().with("position", notation.position(box.board())).with("beads", beads);
  }
}
