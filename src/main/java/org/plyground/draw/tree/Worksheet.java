package org.plyground.draw.tree;

import static org.plyground.tree.Symbols.PRINT;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.plyground.draw.Blocks;
import org.plyground.draw.Picture;
import org.plyground.draw.Sheet;
import org.plyground.draw.Typeface;
import org.plyground.game.BadInputException;
import org.plyground.tree.Narrator;
import org.plyground.tree.Node;
import org.plyground.tree.Solution;
import org.plyground.tree.Tree;

/** Problems for a class and their answer key, in black and white. Wide trees turn the paper. */
public final class Worksheet {
  public static final int MOST_PROBLEMS = 100;

  /** At these scales a value is set in 8 and in 6 points. */
  private static final double LEAST_SCALE_UPRIGHT = 0.6;

  private static final double LEAST_SCALE = 0.46;

  /** Leaves room for two problems of three levels under the first page's heading. */
  private static final double MOST_SCALE = 0.92;

  private static final double TEXT = 10;
  private static final double GAP = 16;
  private static final double FOOTER = 18;

  /** The height that a page keeps for its heading and a problem's words. */
  private static final double WORDS = 190;

  private final List<Solution> problems;
  private final String edition;

  private final double width;
  private final double height;

  /** The problems share one convention. The edition, such as "Seed 7", is on every page. */
  public Worksheet(List<Solution> problems, String edition) {
    this.problems = problems;
    this.edition = edition;
    boolean turned = problems.stream()
        .anyMatch(problem ->
            TreeLayout.whole(problem.tree(), 0).width() * LEAST_SCALE_UPRIGHT > Sheet.WIDTH);
    width = turned ? Sheet.HEIGHT : Sheet.WIDTH;
    height = turned ? Sheet.WIDTH : Sheet.HEIGHT;
    for (Solution problem : problems) {
      if (scale(TreeLayout.whole(problem.tree(), 0)) < LEAST_SCALE) {
        throw tooLarge(problem.tree());
      }
    }
  }

  /** Refuses a tree that is far too large, before many like it are made. */
  public static Solution checked(Solution problem) {
    if (problem.tree().nodes().size() > TreeFigures.MOST_NODES) {
      throw tooLarge(problem.tree());
    }
    return problem;
  }

  private static BadInputException tooLarge(Tree tree) {
    return new BadInputException("expected trees that can be read on one page (about 50 leaves and"
        + " 8 levels), found one of " + tree.leaves().size() + " leaves and "
        + tree.root().height() + " levels");
  }

  public List<Picture> questions() {
    List<Picture> blocks = new ArrayList<>();
    blocks.add(heading(
        "Minimax and alpha-beta",
        "Name: ________________________________",
        "For each tree, write every node's minimax value in it and name the root's best moves."
            + " Then search it with alpha-beta: note α and β under the nodes, and cross each"
            + " branch that is cut. The small numbers count the leaves."));
    for (int i = 0; i < problems.size(); i++) {
      Solution problem = problems.get(i);
      blocks.add(Blocks.stack(
          6,
          List.of(
              Blocks.text("Problem " + (i + 1), 13, width),
              tree(problem, Look.unsolved(problem.tree())),
              Blocks.text(
                  "Value: ________     Best moves: ______________     Leaves skipped:"
                      + " ______________________________",
                  TEXT,
                  width))));
    }
    return pages(blocks);
  }

  public List<Picture> key() {
    List<Picture> blocks = new ArrayList<>();
    blocks.add(heading("Answer key", "", TreeFigures.KEY));
    for (int i = 0; i < problems.size(); i++) {
      Solution problem = problems.get(i);
      Narrator narrator = new Narrator(problem, PRINT);
      Picture minimax = Blocks.stack(
          6,
          List.of(
              Blocks.text("Problem " + (i + 1) + ", minimax. " + narrator.verdict(), 12, width),
              tree(problem, Look.minimax(problem))));
      Picture alphaBeta = Blocks.stack(
          6,
          List.of(
              Blocks.text("Problem " + (i + 1) + ". " + narrator.savings(), 12, width),
              tree(problem, Look.alphaBeta(problem)),
              Blocks.text(TreeFigures.reasons(problem), TEXT, width)));
      Picture both = Blocks.stack(8, List.of(minimax, alphaBeta));
      boolean together = blocks.get(0).height() + GAP + both.height() <= height - FOOTER;
      blocks.addAll(together ? List.of(both) : List.of(minimax, alphaBeta));
    }
    return pages(blocks);
  }

  private Picture heading(String title, String beside, String instructions) {
    Picture top = Picture.of(width, 24, g -> {
      g.setColor(Color.BLACK);
      Typeface.left(g, title, 0, 18, 18);
      Typeface.right(g, beside, width, 18, TEXT);
    });
    String convention = problems.get(0).convention().text(PRINT);
    return Blocks.stack(6, List.of(top, Blocks.text(instructions + " " + convention, TEXT, width)));
  }

  private Picture tree(Solution problem, Function<Node, Look> looks) {
    TreeLayout layout = TreeLayout.whole(problem.tree(), width);
    return Blocks.centred(
        new TreePicture(problem, layout, looks, Inks.PRINT), scale(layout), width);
  }

  private double scale(TreeLayout layout) {
    return Math.min(
        MOST_SCALE, Math.min(width / layout.width(), (height - WORDS) / layout.height()));
  }

  private List<Picture> pages(List<Picture> blocks) {
    List<List<Picture>> filled = new ArrayList<>();
    double used = height;
    for (Picture block : blocks) {
      if (used + block.height() > height - FOOTER) {
        filled.add(new ArrayList<>());
        used = 0;
      }
      filled.get(filled.size() - 1).add(block);
      used += block.height() + GAP;
    }
    List<Picture> pages = new ArrayList<>();
    for (List<Picture> content : filled) {
      String number = edition + "   Page " + (pages.size() + 1) + " of " + filled.size();
      Picture page = Picture.of(width, height, g -> {
        Blocks.stack(GAP, content).paintAt(g, 0, 0, 1);
        g.setColor(Color.BLACK);
        Typeface.left(g, problems.get(0).convention().text(PRINT), 0, height - 3, 9);
        Typeface.right(g, number, width, height - 3, 9);
      });
      pages.add(page);
    }
    return pages;
  }
}
