package org.plyground.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyground.catalog.Listing;
import org.plyground.draw.Export;
import org.plyground.draw.tree.PositionPicture;
import org.plyground.draw.tree.ProofPicture;
import org.plyground.game.BadInputException;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.solve.Solver;
import org.plyground.solve.proof.Branch;
import org.plyground.solve.proof.ProofText;
import org.plyground.solve.proof.ProofTree;
import org.plyground.solve.proof.Strategy;
import picocli.CommandLine.Option;

/** The options of {@code solve} that print or draw why a side wins. */
final class ProofOptions {
  private static final int USUAL_BRANCHES = 400;
  private static final int MOST_BRANCHES = 200_000;
  private static final int USUAL_BOARDS = 70;

  @Option(
      names = "--proof",
      description =
          "Show the winner's strategy, or what holds the draw: an answer to every defence.")
  private boolean proof;

  @Option(
      names = "--levels",
      paramLabel = "N",
      description = "Follow the proof for N defences in a row (default: as many as are readable).")
  private @Nullable Integer levels;

  @Option(
      names = "--out",
      paramLabel = "FILE",
      description = "Draw the position, or with --proof the proof, as .svg, .png or .pdf.")
  private @Nullable Path file;

  boolean wanted() {
    return proof || file != null;
  }

  /** Refuses what {@link #show} could not do, before any time is spent on solving. */
  void check(int positions) {
    if (levels != null && (!proof || levels < 1)) {
      throw new BadInputException("expected --proof and 1 or more with --levels " + levels);
    }
    if (file != null) {
      Export.check(file);
      if (positions > 1) {
        throw new BadInputException("expected one position with --out, found " + positions);
      }
    }
  }

  /** Prints and draws what was asked for. With {@code json} it returns the proof instead. */
  Optional<Json> show(
      Listing listing, Solver solver, Position position, PrintWriter out, boolean json, Job job)
      throws IOException {
    Optional<Json> tree = Optional.empty();
    if (proof) {
      ProofTree start = ProofTree.start(new Strategy(listing.game(), solver, position, job), job);
      ProofTree listed = open(start, USUAL_BRANCHES, MOST_BRANCHES, true, job);
      if (json) {
        tree = Optional.of(json(listed, listed.strategy().root())
            .with("side", listed.strategy().side())
            .with("complete", listed.isComplete()));
      } else {
        new ProofText(listed).outline().lines().forEach(out::println);
        if (!listed.isComplete()) {
          out.println("Lines that end in ... go on: follow one with --after, or see more with"
              + " --levels N, up to 200,000 moves.");
        }
      }
      if (file != null) {
        Export.write(
            ProofPicture.figure(open(start, USUAL_BOARDS, ProofPicture.MOST_BOARDS, false, job)),
            file);
      }
    } else if (file != null) {
      Export.write(PositionPicture.of(listing.game(), position), file);
    }
    if (file != null && !json) {
      out.println("Wrote " + file + ".");
    }
    return tree;
  }

  /** The first level is always opened, however wide it is. */
  private ProofTree open(ProofTree start, int usual, int most, boolean once, Job job) {
    return levels == null
        ? start.deepen(Integer.MAX_VALUE, Math.max(usual, start.sizeWithOneMoreLevel()), once, job)
        : start.deepen(levels, most, once, job);
  }

  private static Json json(ProofTree proof, Branch branch) {
    return new Json()
        .with("moves", branch.moves())
        .with("position", proof.strategy().game().notation().position(branch.position()))
        .with("verdict", new ProofText(proof).verdict(branch))
        .with("over", branch.over())
        .with("repeated", proof.repeats(branch).isPresent())
        .with(
            "next",
            proof.children(branch).stream().map(child -> json(proof, child)).toList());
  }
}
