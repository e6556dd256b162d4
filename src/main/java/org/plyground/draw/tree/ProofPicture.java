package org.plyground.draw.tree;

import static org.plyground.draw.tree.ProofLayout.COLUMN;
import static org.plyground.draw.tree.ProofLayout.LINE;

import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.plyground.draw.Blocks;
import org.plyground.draw.Pen;
import org.plyground.draw.Picture;
import org.plyground.draw.Typeface;
import org.plyground.game.BadInputException;
import org.plyground.solve.proof.Branch;
import org.plyground.solve.proof.ProofText;
import org.plyground.solve.proof.ProofTree;

/** A proof as a tree of small boards, of which some may be framed. */
public record ProofPicture(ProofLayout layout, Inks inks, List<Branch> framed) implements Picture {
  public static final int MOST_BOARDS = 1_000;
  public static final String KEY = "Bold branches are the answers. Defences that are the same by"
      + " symmetry, or that all lose on the spot, share a board.";

  private static final double TEXT = 10;
  private static final double BADGE = 7;

  /** The proof under its summary, for a file. */
  public static Picture figure(ProofTree proof) {
    int boards = proof.branches().size();
    if (boards > MOST_BOARDS) {
      throw new BadInputException("expected at most 1,000 boards in a drawing, found " + boards);
    }
    Picture tree = new ProofPicture(new ProofLayout(proof), Inks.SLIDE, List.of());
    double width = Math.max(420, tree.width());
    String more = proof.isComplete() ? "" : " A plus marks where the proof goes on.";
    String title = proof.strategy().game().title() + ". " + new ProofText(proof).summary();
    return Blocks.padded(
        Blocks.stack(
            10,
            List.of(
                Blocks.text(title, 15, width),
                Blocks.text(KEY + more, 11, width),
                Blocks.centred(tree, 1, width))),
        20);
  }

  @Override
  public double width() {
    return layout.width();
  }

  @Override
  public double height() {
    return layout.height();
  }

  @Override
  public void paint(Graphics2D g) {
    ProofTree proof = layout.proof();
    Rectangle clip = g.getClipBounds();
    for (Branch branch : proof.branches()) {
      Rectangle2D board = layout.board(branch);
      boolean answer = branch.position().toMove() == proof.strategy().side();
      g.setColor(answer ? inks.accent() : inks.muted());
      g.setStroke(answer ? Inks.BOLD : Inks.THIN);
      for (Branch child : proof.children(branch)) {
        Rectangle2D below = layout.bounds(child);
        g.draw(new Line2D.Double(
            board.getCenterX(), board.getMaxY() + 2, below.getCenterX(), below.getY()));
      }
      if (clip == null
          || clip.intersects(
              board.getX() - COLUMN, board.getY() - COLUMN, 3 * COLUMN, 3 * COLUMN)) {
        paintBoard(g, proof, branch, board);
      }
    }
    framed.forEach(branch -> Pen.draw(g, layout.board(branch), inks.accent(), 2.5));
  }

  private void paintBoard(Graphics2D g, ProofTree proof, Branch branch, Rectangle2D board) {
    ProofText words = new ProofText(proof);
    inks.board(g, proof.strategy().game(), branch.position(), branch.span(), board);
    double x = board.getCenterX();
    g.setColor(inks.ink());
    Typeface.centre(g, words.shortMove(branch), x, board.getY() - 4, TEXT);
    double y = board.getMaxY() + 2;
    if (proof.isClosed(branch)) {
      Pen.fill(g, Pen.circle(new Point2D.Double(x, y + BADGE), BADGE), inks.accent());
      Pen.draw(g, new Line2D.Double(x - 3.5, y + BADGE, x + 3.5, y + BADGE), inks.paper(), 1.6);
      Pen.draw(g, new Line2D.Double(x, y + BADGE - 3.5, x, y + BADGE + 3.5), inks.paper(), 1.6);
      y += 2 * BADGE;
    }
    if (proof.children(branch).isEmpty()) {
      g.setColor(inks.muted());
      for (String line : Typeface.wrap(words.verdict(branch), TEXT, COLUMN - 8)) {
        y += LINE;
        Typeface.centre(g, line, x, y, TEXT);
      }
    }
  }
}
