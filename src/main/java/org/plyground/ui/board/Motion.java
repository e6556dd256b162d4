package org.plyground.ui.board;

import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.plyground.draw.BoardGeometry;
import org.plyground.draw.BoardPainter;
import org.plyground.game.Grid;
import org.plyground.game.Layout.Mark;
import org.plyground.game.Layout.Style;

/** The way from one scene to the next. It is their difference, so an undo moves as a move does. */
final class Motion {
  private static final double SLIDE_NANOS = 200e6;
  private static final double SETTLE_NANOS = 90e6;

  /** Where a drag let go of what it had picked up on a spot. */
  record Drop(int spot, Point2D point) {}

  final Scene scene;
  private final List<Mark> gone;
  private final List<Mark> come;
  private final Map<Mark, Point2D> slides = new HashMap<>();
  private final double nanos;
  private long start;
  private boolean started;

  Motion(Scene before, Scene after, BoardGeometry geometry, @Nullable Drop drop) {
    scene = after;
    gone = new ArrayList<>(before.marks());
    gone.removeAll(after.marks());
    come = new ArrayList<>(after.marks());
    come.removeAll(before.marks());
    nanos = drop == null || come.isEmpty() ? SLIDE_NANOS : SETTLE_NANOS;
    if (after.style() == Style.CHEQUERED && drop != null) {
      Mark lifted = Grid.piece(before.mover(), drop.spot());
      gone.remove(lifted);
      slides.put(come.isEmpty() ? lifted : come.get(0), drop.point());
    } else if (after.style() == Style.CHEQUERED) {
      come.forEach(mark -> slideFromNearest(mark, geometry));
    } else if (drop != null) {
      come.clear(); // The line has just been drawn by hand.
    }
  }

  private void slideFromNearest(Mark mark, BoardGeometry geometry) {
    Point2D goal = geometry.centre(mark.span().to());
    gone.stream()
        .filter(old -> old.side() == mark.side())
        .min(Comparator.comparingDouble(old -> geometry.centre(old.span().to()).distance(goal)))
        .ifPresent(old -> {
          gone.remove(old);
          slides.put(mark, geometry.centre(old.span().to()));
        });
  }

  /** From 0 to 1. The clock starts at the first call. */
  double progress() {
    if (!started) {
      started = true;
      start = System.nanoTime();
    }
    return Math.min(1, (System.nanoTime() - start) / nanos);
  }

  void paint(Graphics2D g, BoardPainter painter) {
    double time = progress();
    double eased = time * time * (3 - 2 * time);
    BoardGeometry geometry = painter.geometry();
    gone.forEach(mark -> painter.mark(g, mark, 1 - eased));
    for (Mark mark : scene.marks()) {
      Point2D from = geometry.centre(mark.span().from());
      if (come.contains(mark) && scene.style() == Style.DOTS) {
        painter.mark(
            g,
            mark.side(),
            from,
            BoardGeometry.between(from, geometry.centre(mark.span().to()), eased),
            1);
      } else if (!slides.containsKey(mark)) {
        painter.mark(g, mark, come.contains(mark) ? eased : 1);
      }
    }
    slides.forEach((mark, from) -> painter.mark(
        g,
        mark.side(),
        from,
        BoardGeometry.between(from, geometry.centre(mark.span().to()), eased),
        1));
  }
}
