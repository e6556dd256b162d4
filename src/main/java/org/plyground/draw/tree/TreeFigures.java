package org.plyground.draw.tree;

import static org.plyground.tree.Symbols.PRINT;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.plyground.draw.Blocks;
import org.plyground.draw.Picture;
import org.plyground.game.BadInputException;
import org.plyground.game.Job;
import org.plyground.tree.Narrator;
import org.plyground.tree.Node;
import org.plyground.tree.Solution;
import org.plyground.tree.Step;
import org.plyground.tree.Tree;

/** A tree with the words that go with it, for a file: unsolved, solved, or step by step. */
public final class TreeFigures {
  public static final int MOST_NODES = 1_000;
  public static final int MOST_NODES_IN_STEPS = 150;

  static final String KEY =
      "A bold branch is chosen and a crossed one is cut. Under a node stand" + " its α and β.";

  private static final double NARROWEST = 460;
  private static final double WIDEST_TEXT = 900;
  private static final double TEXT = 12;
  private static final int MOST_REASONS = 24;

  private final Solution solution;
  private final Narrator narrator;
  private final TreeLayout layout;
  private final double width;

  public TreeFigures(Solution solution) {
    check(solution.tree(), MOST_NODES, "a drawing");
    this.solution = solution;
    narrator = new Narrator(solution, PRINT);
    layout = TreeLayout.whole(solution.tree(), NARROWEST);
    width = Math.max(NARROWEST, layout.width());
  }

  private static void check(Tree tree, int most, String what) {
    if (tree.nodes().size() > most) {
      throw new BadInputException("expected at most " + most + " nodes in " + what + ", found "
          + tree.nodes().size());
    }
  }

  public Picture unsolved() {
    return figure(List.of(tree(Look.unsolved(solution.tree()))));
  }

  /** Minimax above and alpha-beta below. */
  public Picture solved() {
    return figure(List.of(
        text("Minimax. " + narrator.verdict(), 15),
        tree(Look.minimax(solution)),
        text(narrator.savings(), 15),
        tree(Look.alphaBeta(solution)),
        text(reasons(solution) + " " + KEY, TEXT)));
  }

  /**
   * The tree before the search and after each step, all of one size. Painting them polls the job.
   */
  public List<Picture> steps(Job job) {
    check(solution.tree(), MOST_NODES_IN_STEPS, "a drawing of every step");
    List<Picture> pages =
        IntStream.rangeClosed(0, solution.trace().end()).mapToObj(this::step).toList();
    double height = pages.stream().mapToDouble(Picture::height).max().orElse(0);
    return pages.stream()
        .map(page -> Picture.of(page.width(), height, g -> {
          job.check();
          page.paint(g);
        }))
        .toList();
  }

  public Picture step(int number) {
    String sentence = number == 0
        ? KEY
        : "Step " + number + " of " + solution.trace().end() + ". "
            + narrator.sentence(solution.trace().steps().get(number - 1));
    return figure(List.of(tree(Look.after(solution, number)), text(sentence, 15)));
  }

  /** Where each cut-off falls, and why. */
  static String reasons(Solution solution) {
    Narrator narrator = new Narrator(solution, PRINT);
    List<Step> cuts = solution.trace().cuts();
    List<String> reasons = new ArrayList<>();
    for (Step cut : cuts.subList(0, Math.min(cuts.size(), MOST_REASONS))) {
      reasons.add("at " + solution.tree().title(cut.node()) + ", " + narrator.reason(cut));
    }
    if (cuts.size() > MOST_REASONS) {
      reasons.add("and " + (cuts.size() - MOST_REASONS) + " more");
    }
    return "Cut-offs: " + (cuts.isEmpty() ? "none" : String.join("; ", reasons)) + ".";
  }

  private Picture figure(List<Picture> blocks) {
    List<Picture> all = new ArrayList<>(List.of(text(narrator.setting(), TEXT)));
    all.addAll(blocks);
    return Blocks.padded(Blocks.stack(14, all), 20);
  }

  private Picture tree(Function<Node, Look> looks) {
    return Blocks.centred(new TreePicture(solution, layout, looks, Inks.SLIDE), 1, width);
  }

  private Picture text(String text, double size) {
    return Blocks.text(text, size, Math.min(width, WIDEST_TEXT));
  }
}
