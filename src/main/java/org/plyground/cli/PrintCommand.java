package org.plyground.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.plyground.catalog.Games;
import org.plyground.draw.Export;
import org.plyground.draw.MatchboxLabels;
import org.plyground.draw.Picture;
import org.plyground.draw.tree.Worksheet;
import org.plyground.game.BadInputException;
import org.plyground.game.Job;
import org.plyground.game.Names;
import org.plyground.game.Side;
import org.plyground.game.UserText;
import org.plyground.tree.Problems;
import org.plyground.tree.Solution;
import org.plyground.tree.Symbols;
import org.plyground.tree.Tree;
import org.plyground.tree.read.TreeReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Makes PDFs for a classroom. */
@Command(
    name = "print",
    description = "Make a worksheet of tree problems, or labels for a matchbox learner.",
    footer = {
      "  plyground print worksheet --out quiz.pdf --problems 6 --depth 3 --branching 2",
      "  plyground print worksheet --out quiz.pdf --file trees.txt --cut strict",
      "  plyground print matchboxes --out boxes.pdf"
    })
final class PrintCommand extends Subcommand {
  @Parameters(paramLabel = "WHAT", description = "worksheet or matchboxes.")
  private String what;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "FILE.pdf",
      description = "The PDF to write.")
  private Path out;

  @Option(
      names = "--key",
      paramLabel = "FILE.pdf",
      description = "The worksheet's answer key (default: FILE-key.pdf).")
  private @Nullable Path key;

  @Option(names = "--problems", paramLabel = "N", description = "How many trees (default: 4).")
  private @Nullable Integer count;

  @Option(names = "--depth", paramLabel = "N", description = "Levels below the root (default: 3).")
  private @Nullable Integer depth;

  @Option(names = "--branching", paramLabel = "B", description = "Children of a node (default: 2).")
  private @Nullable Integer branching;

  @Option(names = "--tree", paramLabel = "TREE", description = "Use this tree; may be repeated.")
  private List<String> typed = List.of();

  @Option(
      names = "--file",
      paramLabel = "FILE",
      description = "Use the trees in a file; - is standard input.")
  private @Nullable Path file;

  @Mixin
  private ConventionOptions convention;

  @Mixin
  private SeedOption seed;

  @Override
  void run(Job job) throws IOException {
    Export.checkPdf(out);
    switch (what.toLowerCase(Locale.ROOT)) {
      case "worksheet" -> worksheet();
      case "matchboxes" -> matchboxes();
      default -> throw Names.unknown("thing to print", what, List.of("worksheet", "matchboxes"));
    }
  }

  private void matchboxes() throws IOException {
    if (supplied() || shaped() || key != null) {
      throw new BadInputException(
          "expected only --out with matchboxes, found a worksheet's option");
    }
    List<Picture> pages = MatchboxLabels.pages(Games.named("hexapawn").game(), Side.SECOND);
    Export.print(pages, out);
    out()
        .println(
            json ? new Json().with("file", out).with("pages", pages.size()) : "Wrote " + out + ".");
  }

  private void worksheet() throws IOException {
    Path answers = key == null ? Export.sibling(out, "key") : key;
    Export.checkPdf(answers);
    if (answers.toAbsolutePath().normalize().equals(out.toAbsolutePath().normalize())) {
      throw new BadInputException(
          "expected two files for --out and --key, found " + out + " twice");
    }
    List<Solution> problems = supplied() ? given() : generated();
    Worksheet sheet = new Worksheet(problems, supplied() ? "" : "Seed " + seed.value());
    Export.print(sheet.questions(), out);
    Export.print(sheet.key(), answers);
    if (json) {
      out()
          .println(new Json()
              .with("file", out)
              .with("key", answers)
              .with("seed", supplied() ? null : seed.value())
              .with("trees", problems.stream().map(Solution::tree).toList()));
    } else {
      out()
          .println("Wrote " + out + " and its answer key " + answers
              + (supplied() ? "." : ", with seed " + seed.value() + "."));
      out().println(convention.value().text(Symbols.ASCII));
    }
  }

  private boolean supplied() {
    return file != null || !typed.isEmpty();
  }

  private boolean shaped() {
    return count != null || depth != null || branching != null;
  }

  private List<Solution> given() {
    if (shaped()) {
      throw new BadInputException(
          "expected your own trees or --problems, --depth and --branching, found both");
    }
    List<Tree> trees = new ArrayList<>(typed.stream().map(TreeReader::read).toList());
    if (file != null) {
      String text = UserText.read(file);
      trees.addAll(BadInputException.within(UserText.name(file), () -> TreeReader.readAll(text)));
    }
    checkCount(trees.size());
    return trees.stream().map(tree -> new Solution(tree, convention.value())).toList();
  }

  private List<Solution> generated() {
    int wanted = checkCount(count == null ? 4 : count);
    Problems problems = new Problems(
        depth == null ? 3 : depth,
        branching == null ? 2 : branching,
        convention.value(),
        new SplittableRandom(seed.value()));
    return Stream.generate(problems::next).limit(wanted).map(Worksheet::checked).toList();
  }

  private static int checkCount(int problems) {
    if (problems < 1 || problems > Worksheet.MOST_PROBLEMS) {
      throw new BadInputException("expected 1 to 100 problems, found " + problems);
    }
    return problems;
  }
}
