package org.plyground.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.stream.Stream;
import org.apache.commons.text.CaseUtils;
import org.jspecify.annotations.Nullable;
import org.plyground.course.Contestant;
import org.plyground.course.Fault;
import org.plyground.course.compile.Sources;
import org.plyground.course.grade.Feedback;
import org.plyground.course.grade.Grade;
import org.plyground.course.grade.Gradebook;
import org.plyground.course.grade.Grader;
import org.plyground.course.grade.Plan;
import org.plyground.game.BadInputException;
import org.plyground.game.Job;
import org.plyground.game.UserText;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "grade",
    description = "Check a Graph and a Player of the Sim homework, or a class's.",
    footer = {"  plyground grade my-homework", "  plyground grade --class handed-in --out marks"})
final class GradeCommand extends Subcommand {
  private static final int MOST_GAMES = 10_000;

  @Parameters(paramLabel = "FOLDER", description = "A submission: a folder or a zip.")
  private List<Path> folders = new ArrayList<>();

  @Option(
      names = "--class",
      paramLabel = "FOLDER",
      description = "Take each folder or zip in it as one submission.")
  private @Nullable Path classFolder;

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Write grades.csv there, and a feedback file for each submission.")
  private @Nullable Path outFolder;

  @Option(
      names = "--games",
      paramLabel = "N",
      description = "Games against each of the three opponents (default: 10).")
  private int games = 10;

  @Option(
      names = "--budget",
      paramLabel = "SECONDS",
      description = "The time for all of one Player's games (default: 40).")
  private int budget = 40;

  @Option(names = "--seed", paramLabel = "N", description = "Picks red's moves (default: 1).")
  private long seed = 1;

  @Override
  void run(Job job) throws IOException, InterruptedException, ExecutionException {
    if (games < 1 || games > MOST_GAMES) {
      throw new BadInputException("expected --games from 1 to " + MOST_GAMES + ", found " + games);
    } else if (budget < 1) {
      throw new BadInputException("expected --budget of 1 second or more, found " + budget);
    }
    List<Path> submissions = submissions();
    Grader grader =
        new Grader(new Plan(seed, games, Duration.ofSeconds(budget), Contestant.MOVE_LIMIT));
    GradeFiles files = outFolder == null ? null : new GradeFiles(outFolder, submissions);
    grader.grade(
        submissions,
        grade -> {
          if (files != null) {
            files.add(grade);
          }
          print(grade, submissions.size() > 1);
        },
        job);
    if (files != null && !json) {
      out().println("wrote grades.csv and the feedback in " + outFolder);
    }
  }

  private List<Path> submissions() throws IOException {
    folders.forEach(Sources::require);
    List<Path> all = new ArrayList<>(folders);
    if (classFolder != null) {
      all.addAll(children(classFolder));
    } else if (all.isEmpty()) {
      throw new BadInputException("expected a FOLDER to grade, or --class FOLDER");
    }
    return all;
  }

  private List<Path> children(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      throw new BadInputException("--class " + folder + ": "
          + (Files.exists(folder) ? "expected a folder, found a file" : "no such folder"));
    }
    List<Path> found = new ArrayList<>();
    try (Stream<Path> children = Files.list(folder)) {
      for (Path child :
          children.filter(each -> !Sources.isHidden(each)).sorted().toList()) {
        if (Sources.isSubmission(child)) {
          found.add(child);
        } else {
          String name = UserText.printable(child.toString());
          err().println("plyground: skipped " + name + ", which is neither a folder nor a zip");
        }
      }
    }
    if (found.isEmpty()) {
      throw new BadInputException(
          "--class " + folder + ": expected a folder or zip for each submission, found none");
    }
    return found;
  }

  /** Where the pages go to files, a line is enough here. */
  private void print(Grade grade, boolean several) {
    if (json) {
      out().println(toJson(grade));
    } else if (outFolder != null) {
      out().println(Feedback.headline(grade));
    } else {
      (Feedback.page(grade) + (several ? "\n" : "")).lines().forEach(out()::println);
    }
  }

  private Json toJson(Grade grade) {
    Json line = new Json()
        .with("folder", grade.folder().toString())
        .with("faults", grade.faults().stream().map(GradeCommand::toJson).toList());
    Gradebook.measures(grade)
        .forEach((column, value) -> line.with(field(column), value.orElse(null)));
    Json notes = new Json();
    grade.notes().forEach((mark, note) -> {
      if (!note.holds()) {
        notes.with(field(mark.name()), note.why());
      }
    });
    return line.with("notes", notes).with("seed", seed);
  }

  private static String field(String column) {
    return CaseUtils.toCamelCase(column, false, '_');
  }

  private static Json toJson(Fault fault) {
    return new Json()
        .with("kind", fault.kind())
        .with("detail", fault.detail())
        .with("position", fault.position().isEmpty() ? null : fault.position());
  }
}
