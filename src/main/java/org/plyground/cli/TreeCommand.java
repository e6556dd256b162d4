package org.plyground.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyground.draw.Export;
import org.plyground.draw.tree.TreeFigures;
import org.plyground.game.BadInputException;
import org.plyground.game.Job;
import org.plyground.game.UserText;
import org.plyground.tree.GameSearch;
import org.plyground.tree.Report;
import org.plyground.tree.Solution;
import org.plyground.tree.Tree;
import org.plyground.tree.read.TreeReader;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import picocli.CommandLine.UnmatchedArgumentException;

/** Works minimax and alpha-beta on a paper tree or on a real position. */
@Command(
    name = "tree",
    description = "Show minimax and alpha-beta on a paper tree or a real position.",
    footer = {
      "  plyground tree \"[[3,12,8],[2,4,6],[14,5,2]]\"",
      "  plyground tree \"3 12 8 2 4 6 14 5 2\" --branching 3 --root min --cut strict",
      "  plyground tree --file homework.txt --out steps.pdf --draw steps",
      "  plyground tree --game hexapawn --after b1b2 --depth 3"
    })
final class TreeCommand extends Subcommand {
  private static final int USUAL_DEPTH = 2;

  /** A real search with more nodes than this is listed only on request. */
  private static final int MOST_NODES_LISTED = 300;

  /** What {@code --out} draws. */
  enum Drawing {
    SOLVED,
    UNSOLVED,
    STEPS
  }

  @Spec
  private CommandSpec command;

  @Parameters(
      paramLabel = "TREE",
      arity = "0..*",
      description = "A tree in brackets, or a list of leaves.")
  private List<String> words = List.of();

  @Option(
      names = "--file",
      paramLabel = "FILE",
      description = "Read the tree, or with --game the position, from a file; - is standard input.")
  private @Nullable Path file;

  @Option(
      names = "--branching",
      paramLabel = "B",
      description = "The tree is a flat list of leaves, and each node has B children.")
  private @Nullable Integer branching;

  @Mixin
  private ConventionOptions convention;

  @Option(names = "--game", paramLabel = "GAME", description = "Search a position of this game.")
  private @Nullable String game;

  @Option(names = "--depth", paramLabel = "N", description = "With --game: plies (default: 2).")
  private @Nullable Integer depth;

  @Option(names = "--position", paramLabel = "TEXT", description = "With --game: the position.")
  private @Nullable String position;

  @Option(names = "--after", paramLabel = "MOVES", description = "With --game: after these moves.")
  private String after = "";

  @Option(names = "--ordered", description = "With --game: try the most promising moves first.")
  private boolean ordered;

  @Option(
      names = "--trace",
      description = "List the tree and every step, however large a game's search is.")
  private boolean trace;

  @Option(names = "--out", paramLabel = "FILE", description = "Draw it as .svg, .png or .pdf.")
  private @Nullable Path out;

  @Option(
      names = "--draw",
      paramLabel = "WHAT",
      description = "What --out draws: solved (default), unsolved, or steps, a page for each.")
  private @Nullable Drawing drawing;

  /** A list of leaves may start with a minus, which picocli would take for an option's. */
  @Spec
  void allowLeadingMinus(CommandSpec spec) {
    spec.parser().unmatchedOptionsArePositionalParams(true);
  }

  @Override
  void run(Job job) throws IOException {
    List<String> options = words.stream().filter(word -> word.startsWith("--")).toList();
    if (!options.isEmpty()) {
      throw new UnmatchedArgumentException(command.commandLine(), options);
    }
    require(out != null || drawing == null, "--out FILE with --draw");
    if (out != null) {
      Export.check(out);
    }
    Optional<GameSearch> search = game == null ? Optional.empty() : Optional.of(search(game));
    Solution solution = search.isPresent()
        ? search.get().solution(ordered)
        : new Solution(paperTree(), convention.value());
    String drawn = out == null ? "" : "Wrote " + draw(new TreeFigures(solution), out, job) + ".\n";
    if (json) {
      out().println(TreeJson.of(solution, search));
      return;
    }
    Report report = new Report(solution);
    boolean large = search.isPresent() && solution.tree().nodes().size() > MOST_NODES_LISTED;
    boolean whole = trace || out == null && !large;
    String text = (whole ? report.whole() : report.summary())
        + (search.isPresent() ? search.get().comparison() + "\n" : "")
        + (whole || out != null ? "" : "Add --trace to list the tree and every step.\n")
        + drawn;
    out().print(text.replace("\n", System.lineSeparator()));
  }

  private Tree paperTree() {
    require(
        depth == null && position == null && after.isEmpty() && !ordered,
        "--game GAME with --depth, --position, --after or --ordered");
    require(words.isEmpty() != (file == null), "one of TREE, --file FILE and --game GAME");
    if (file == null) {
      return read(String.join(" ", words));
    }
    String text = UserText.read(file);
    return BadInputException.within(UserText.name(file), () -> read(text));
  }

  private Tree read(String text) {
    return branching == null ? TreeReader.read(text) : TreeReader.read(text, branching);
  }

  private GameSearch search(String name) throws IOException {
    require(words.isEmpty() && branching == null, "either --game or a paper tree, not both");
    StartOptions.Start start = StartOptions.of(position, file, after).readOne(name);
    return new GameSearch(
        start.listing().game(),
        start.listing().evaluation(),
        start.positions().get(0),
        depth == null ? USUAL_DEPTH : depth,
        convention.value());
  }

  private String draw(TreeFigures figures, Path target, Job job) throws IOException {
    if (drawing == Drawing.STEPS) {
      List<Path> files = Export.slides(figures.steps(job), target);
      return files.get(0) + (files.size() == 1 ? "" : " to " + files.get(files.size() - 1));
    }
    Export.write(drawing == Drawing.UNSOLVED ? figures.unsolved() : figures.solved(), target);
    return target.toString();
  }

  private static void require(boolean condition, String expected) {
    if (!condition) {
      throw new BadInputException("expected " + expected + "; see plyground tree --help");
    }
  }
}
