package org.plyground.ui.board;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.Timer;
import org.jspecify.annotations.Nullable;
import org.plyground.draw.BoardGeometry;
import org.plyground.draw.BoardPainter;
import org.plyground.draw.Palette;
import org.plyground.draw.Pen;
import org.plyground.draw.Typeface;
import org.plyground.game.Layout;
import org.plyground.game.Layout.Mark;
import org.plyground.game.Layout.Span;
import org.plyground.game.Layout.Style;
import org.plyground.ui.theme.Theme;

/** Shows a scene, moves smoothly to the next, and reports gestures. It knows no rules. */
public final class BoardView extends JPanel {
  private static final long serialVersionUID = 1;
  private static final int FRAME_MILLIS = 12;

  private final Consumer<Span> onGesture;
  private final Hand hand = new Hand(this);
  private final Keys keys = new Keys(this, hand);
  private final Backdrop backdrop = new Backdrop();
  private final Timer clock = new Timer(FRAME_MILLIS, event -> tick());

  /** A reply that comes at once waits here until the move before it has been seen. */
  private final Deque<Motion> motions = new ArrayDeque<>();

  private Scene scene;
  private Motion.@Nullable Drop drop;

  /** {@code onGesture} shows a new scene before it returns, if it takes the gesture. */
  public BoardView(Scene scene, Consumer<Span> onGesture) {
    this.scene = scene;
    this.onGesture = onGesture;
    setName("board");
    setFocusable(true);
    addMouseListener(hand);
    addMouseMotionListener(hand);
    addKeyListener(keys);
    addMouseListener(new MouseAdapter() {
      @Override
      public void mousePressed(MouseEvent event) {
        keys.hideCursor();
      }
    });
  }

  public Scene scene() {
    return scene;
  }

  public void show(Scene next) {
    Scene before = scene;
    scene = next;
    if (!next.sameBoard(before)
        || !next.legal().equals(before.legal())
        || next.editing() != before.editing()) {
      hand.letGo();
    }
    if (!next.game().name().equals(before.game().name())) {
      keys.hideCursor();
      standStill();
    } else if (!next.sameBoard(before)) {
      if (motions.size() > 1) {
        standStill();
      }
      animate(new Motion(before, next, geometry(), drop));
      drop = null;
    }
    if (keys.cursor() == Hand.NONE) {
      getAccessibleContext().setAccessibleName(next.game().title() + " board");
    }
    repaint();
  }

  void offer(Span gesture, Motion.@Nullable Drop dropped) {
    drop = dropped;
    onGesture.accept(gesture);
    if (drop != null) {
      slideBack(drop);
      drop = null;
    }
  }

  void slideBack(Motion.Drop dropped) {
    animate(new Motion(scene, scene, geometry(), dropped));
  }

  private void animate(Motion motion) {
    motions.add(motion);
    clock.start();
  }

  void standStill() {
    motions.clear();
  }

  public boolean isStill() {
    return motions.isEmpty();
  }

  private void tick() {
    if (motions.isEmpty()) {
      clock.stop();
    } else if (motions.getFirst().progress() >= 1) {
      motions.removeFirst();
    }
    repaint();
  }

  public BoardGeometry geometry() {
    return painter().geometry();
  }

  /** Squares of whole pixels have sharp edges. */
  private BoardPainter painter() {
    Layout layout = scene.game().layout();
    int unit =
        (int) Math.min((getWidth() - 2) / layout.width(), (getHeight() - 2) / layout.height());
    int width = (int) (unit * layout.width());
    int height = (int) (unit * layout.height());
    return Theme.board(
        layout, new Rectangle((getWidth() - width) / 2, (getHeight() - height) / 2, width, height));
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    Graphics2D g = (Graphics2D) graphics.create();
    Typeface.prepare(g);
    BoardPainter painter = painter();
    Motion motion = motions.peekFirst();
    if (motion == null) {
      List<?> state = List.of(
          scene, Theme.palette(), Theme.flipped(), hand.selected(), hand.target(), hand.dragging());
      backdrop.paint(g, this, state, still -> paintStill(still, painter));
      paintHeld(g, painter);
    } else {
      painter.surface(g, motion.scene.lastMove());
      motion.paint(g, painter);
      painter.dots(g);
    }
    if (keys.cursor() != Hand.NONE) {
      BoardGeometry geometry = painter.geometry();
      double radius = geometry.unit() * (scene.style() == Style.DOTS ? 0.42 : 0.45);
      Pen.dash(
          g,
          Pen.circle(geometry.centre(keys.cursor()), radius),
          Theme.palette().ink(),
          UIScale.scale(3f),
          2);
    }
    g.dispose();
  }

  private void paintStill(Graphics2D g, BoardPainter painter) {
    int selected = hand.selected();
    painter.surface(g, scene.lastMove());
    if (selected != Hand.NONE) {
      paintTargets(g, painter, selected);
    }
    for (Mark mark : scene.marks()) {
      boolean ghost = hand.dragging() && mark.span().equals(new Span(selected, selected));
      painter.mark(g, mark, ghost ? 0.3 : 1);
    }
    painter.dots(g);
    scene.overlay().accept(g, painter);
  }

  /** The pawn under the pointer, or the line that follows it. */
  private void paintHeld(Graphics2D g, BoardPainter painter) {
    int selected = hand.selected();
    boolean dots = scene.style() == Style.DOTS;
    if (selected != Hand.NONE && (dots || hand.dragging())) {
      hand.pointer().ifPresent(pointer -> {
        BoardGeometry geometry = painter.geometry();
        boolean snaps = dots && hand.hovered() != Hand.NONE;
        painter.mark(
            g,
            scene.mover(),
            geometry.centre(selected),
            snaps ? geometry.centre(hand.hovered()) : pointer,
            dots && !snaps ? 0.6 : 1);
        painter.dots(g);
      });
    }
  }

  /** A dot on each free target and a ring round each taken one; the one in reach lights up. */
  private void paintTargets(Graphics2D g, BoardPainter painter, int selected) {
    BoardGeometry geometry = painter.geometry();
    Color colour = Palette.fade(Theme.palette().accent(), 0.55);
    double unit = geometry.unit();
    for (int spot = 0; spot < geometry.spots().size(); spot++) {
      if (spot != selected && !scene.allows(selected, spot)) {
        continue;
      }
      boolean lit = spot == selected || spot == hand.target();
      Point2D at = geometry.centre(spot);
      if (scene.style() == Style.DOTS) {
        Pen.fill(
            g,
            Pen.circle(at, unit * (lit ? 0.42 : 0.33)),
            lit ? colour : Palette.fade(colour, 0.55));
      } else if (lit) {
        painter.tint(g, new Span(spot, spot), Palette.fade(colour, 0.75));
      } else if (scene.pieceOn(spot).isPresent()) {
        Pen.draw(g, Pen.circle(at, unit * 0.43), colour, unit * 0.08);
      } else {
        Pen.fill(g, Pen.circle(at, unit * 0.13), colour);
      }
    }
  }
}
