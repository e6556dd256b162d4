package org.plyground.draw.tree;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.function.Function;
import org.plyground.draw.Palette;
import org.plyground.draw.Pen;
import org.plyground.draw.Picture;
import org.plyground.draw.Typeface;
import org.plyground.draw.tree.Look.Edge;
import org.plyground.draw.tree.Look.Tone;
import org.plyground.tree.Convention.Role;
import org.plyground.tree.Node;
import org.plyground.tree.Solution;

/** A search tree. A MAX node narrows upwards and a MIN node downwards, as in the textbooks. */
public record TreePicture(
    Solution solution, TreeLayout layout, Function<Node, Look> looks, Inks inks)
    implements Picture {
  private static final double SLANT = 7;

  /** Below this scale a huge tree is only sketched: no nodes, and one branch to a pixel. */
  private static final double LEAST_SCALE_FOR_NODES = 0.12;

  /** How far a node's text may reach beyond its box. */
  private static final int OVERHANG = 200;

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
    Rectangle clip = g.getClipBounds();
    Rectangle view = clip == null ? new Rectangle((int) width(), (int) height()) : clip;
    view.grow(OVERHANG, OVERHANG);
    double scale = Math.sqrt(Math.abs(g.getTransform().getDeterminant()));

    boolean sketch =
        scale < LEAST_SCALE_FOR_NODES && solution.tree().nodes().size() > TreeFigures.MOST_NODES;
    for (List<Node> row : layout.rows().subList(1, layout.rows().size())) {
      double lastPixel = Double.NaN;
      for (Node node : row) {
        Line2D branch = layout.branch(node);
        double pixel = Math.floor(branch.getX2() * scale);
        if (!(sketch && pixel == lastPixel) && view.intersectsLine(branch)) {
          paintBranch(g, branch, looks.apply(node).edge());
        }
        lastPixel = pixel;
      }
    }
    if (!sketch) {
      paintRoles(g);
      layout.rows().stream()
          .flatMap(List::stream)
          .filter(node -> view.intersects(layout.bounds(node)))
          .forEach(node -> paintNode(g, node, looks.apply(node)));
    }
  }

  private void paintRoles(Graphics2D g) {
    g.setColor(inks.muted());
    for (List<Node> level : layout.rows()) {
      if (!level.stream().allMatch(Node::isLeaf)) {
        Node first = level.get(0);
        double baseline = layout.box(first).getCenterY() + 4;
        Typeface.left(g, role(first).name(), 2, baseline, NodeSizes.NAME_SIZE);
      }
    }
  }

  private void paintBranch(Graphics2D g, Line2D line, Edge edge) {
    g.setStroke(
        switch (edge) {
          case PLAIN, FOLLOWED -> Inks.THIN;
          case CHOSEN -> Inks.BOLD;
          case CUT, SKIPPED -> Inks.DASHED;
        });
    g.setColor(
        switch (edge) {
          case PLAIN -> inks.muted();
          case CHOSEN, FOLLOWED -> inks.accent();
          case CUT, SKIPPED -> inks.faded();
        });
    g.draw(line);
    if (edge == Edge.CUT) {
      double x = 0.3 * line.getX1() + 0.7 * line.getX2();
      double y = 0.3 * line.getY1() + 0.7 * line.getY2();
      g.setColor(inks.alarm());
      g.setStroke(Inks.MEDIUM);
      g.draw(Pen.cross(new Point2D.Double(x, y), 4));
    }
  }

  private void paintNode(Graphics2D g, Node node, Look look) {
    boolean skipped = look.tone() == Tone.SKIPPED;
    boolean marked = look.tone() == Tone.PRESENT || look.tone() == Tone.WRONG;
    Color mark = look.tone() == Tone.WRONG ? inks.alarm() : inks.accent();
    node.board().ifPresent(board -> paintBoard(g, board, layout.board(node), skipped));
    Rectangle2D box = layout.box(node);
    Shape shape = shape(node, box);
    g.setColor(
        marked
            ? Palette.fade(mark, 0.22)
            : look.tone() == Tone.SEEN ? Palette.fade(inks.ink(), 0.08) : inks.paper());
    g.fill(shape);
    g.setColor(marked ? mark : skipped ? inks.faded() : inks.ink());
    g.setStroke(marked ? Inks.BOLD : skipped ? Inks.DASHED : Inks.THIN);
    g.draw(shape);

    double x = box.getCenterX();
    if (!node.isLeaf() && look.window().isEmpty()) {
      // A stem crosses the room that is kept for the window.
      Line2D stem = new Line2D.Double(x, box.getMaxY(), x, layout.bounds(node).getMaxY());
      paintBranch(g, stem, skipped ? Edge.SKIPPED : Edge.PLAIN);
    }

    g.setColor(skipped ? inks.faded() : inks.ink());
    double baseline = box.getCenterY() + 4.6;
    Typeface.centre(g, look.value(), x, baseline, NodeSizes.VALUE_SIZE);
    if (!node.isLeaf()) {
      Typeface.right(g, node.label(), box.getX() - 2, baseline - 0.6, NodeSizes.NAME_SIZE);
    }
    g.setColor(marked ? inks.ink() : skipped ? inks.faded() : inks.muted());
    String caption = node.isLeaf() ? NodeSizes.caption(node) : look.window();
    Typeface.centre(g, caption, x, box.getMaxY() + 11.5, NodeSizes.CAPTION_SIZE);
  }

  private void paintBoard(Graphics2D g, Node.Board board, Rectangle2D box, boolean skipped) {
    inks.board(g, solution.tree().game().orElseThrow(), board.position(), board.move(), box);
    if (skipped) {
      Pen.fill(g, box, Palette.fade(inks.paper(), 0.7));
    }
  }

  private Shape shape(Node node, Rectangle2D box) {
    if (node.isLeaf()) {
      return new RoundRectangle2D.Double(
          box.getX(), box.getY(), box.getWidth(), box.getHeight(), 5, 5);
    }
    double top = role(node) == Role.MAX ? SLANT : 0;
    double bottom = SLANT - top;
    Path2D shape = new Path2D.Double();
    shape.moveTo(box.getMinX() + top, box.getMinY());
    shape.lineTo(box.getMaxX() - top, box.getMinY());
    shape.lineTo(box.getMaxX() - bottom, box.getMaxY());
    shape.lineTo(box.getMinX() + bottom, box.getMaxY());
    shape.closePath();
    return shape;
  }

  private Role role(Node node) {
    return solution.convention().role(node.depth());
  }
}
