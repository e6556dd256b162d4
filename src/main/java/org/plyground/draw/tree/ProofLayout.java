package org.plyground.draw.tree;

import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.plyground.solve.proof.Branch;
import org.plyground.solve.proof.ProofTree;
import org.plyground.tree.Placement;

/** Where a proof's boards lie. Each has its move above it, and a last one has words below. */
public final class ProofLayout {
  static final double COLUMN = 92;
  static final double LINE = 12;

  private static final double BOARD = 64;
  private static final double LABEL = LINE + 3;
  private static final double FOOT = 16 + 4 * LINE;

  private record Place(int depth, int index, Rectangle2D board) {}

  private final ProofTree proof;
  private final Placement<Branch> placement;
  private final IdentityHashMap<Branch, Place> places = new IdentityHashMap<>();
  private final double height;

  public ProofLayout(ProofTree proof) {
    this.proof = proof;
    placement = new Placement<>(proof.strategy().root(), proof::children, branch -> COLUMN);
    double top = LABEL;
    double bottom = 0;
    for (int depth = 0; depth < placement.levels().size(); depth++) {
      double reach = 0;
      int index = 0;
      for (Branch branch : placement.levels().get(depth)) {
        double x = placement.x(branch);
        Rectangle2D board = new Rectangle2D.Double(x - BOARD / 2, top, BOARD, BOARD);
        places.put(branch, new Place(depth, index++, board));
        for (Branch child : proof.children(branch)) {
          reach = Math.max(reach, Math.abs(placement.x(child) - x));
        }
      }
      bottom = top + BOARD;
      top = bottom + TreeLayout.rowGap(reach) + 4;
    }
    height = bottom + FOOT;
  }

  public ProofTree proof() {
    return proof;
  }

  double width() {
    return placement.width();
  }

  double height() {
    return height;
  }

  Rectangle2D board(Branch branch) {
    return place(branch).board();
  }

  /** A branch's board, with the move above it and the badge below. */
  public Rectangle2D bounds(Branch branch) {
    Rectangle2D board = board(branch);
    return new Rectangle2D.Double(board.getX(), board.getY() - LABEL, BOARD, BOARD + 2 * LABEL + 4);
  }

  /** A branch's board with the defences and answers that are open under it. */
  public Rectangle2D withNextLevel(Branch branch) {
    Rectangle2D all = bounds(branch);
    for (Branch child : proof.children(branch)) {
      all.add(bounds(child));
      proof.children(child).forEach(below -> all.add(bounds(below)));
    }
    return all;
  }

  public Optional<Branch> branchAt(Point2D point) {
    return proof.branches().stream()
        .filter(branch -> bounds(branch).contains(point))
        .findFirst();
  }

  /** The nearest board some levels down and some places to the right, staying in the tree. */
  public Branch neighbour(Branch branch, int down, int right) {
    List<List<Branch>> levels = placement.levels();
    Place place = place(branch);
    List<Branch> level = levels.get(Math.max(0, Math.min(levels.size() - 1, place.depth() + down)));
    if (down == 0) {
      return level.get(Math.max(0, Math.min(level.size() - 1, place.index() + right)));
    }
    return level.stream()
        .min(
            Comparator.comparingDouble(other -> Math.abs(placement.x(other) - placement.x(branch))))
        .orElse(branch);
  }

  private Place place(Branch branch) {
    return Objects.requireNonNull(places.get(branch));
  }
}
