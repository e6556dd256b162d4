package org.plyground.ui.tree;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.plyground.draw.Picture;
import org.plyground.draw.Typeface;
import org.plyground.draw.tree.Inks;
import org.plyground.ui.theme.Theme;

/**
 * Shows a picture that can be dragged, and zoomed with the wheel. Until the person does either, it
 * keeps the picture fitted to the window, or as much of it as can be read.
 */
final class Viewport extends JPanel {
  private static final long serialVersionUID = 1;
  private static final double LEAST_READABLE = 0.7;
  private static final double WHEN_TOO_LARGE = 0.9;
  private static final double LARGEST_FIT = 1.9;
  private static final double LARGEST = 6;
  private static final double ZOOM_STEP = 1.25;
  private static final int MARGIN = 14;
  private static final int LEAST_DRAG = 4;

  private transient Function<Inks, Picture> pictures = inks -> Picture.of(1, 1, g -> {});
  private transient Consumer<Point2D> clicked = point -> {};
  private Rectangle2D focus = new Rectangle2D.Double();
  private Rectangle2D context = focus;
  private boolean automatic = true;
  private double scale = 1;
  private double left;
  private double top;

  Viewport(String name) {
    setName(name);
    getAccessibleContext().setAccessibleName(name);
    setFocusable(true);
    Pointer pointer = new Pointer();
    addMouseListener(pointer);
    addMouseMotionListener(pointer);
    addMouseWheelListener(pointer);
    addComponentListener(new ComponentAdapter() {
      @Override
      public void componentResized(ComponentEvent event) {
        follow();
      }
    });
    Controls.key(this, "typed +", () -> zoom(ZOOM_STEP));
    Controls.key(this, "typed -", () -> zoom(1 / ZOOM_STEP));
    Controls.key(this, "typed 0", this::fit);
  }

  JPanel zoomButtons() {
    JPanel buttons = new JPanel(new MigLayout("insets 0, gap 4"));
    buttons.add(Controls.button("−", "Zoom out", () -> zoom(1 / ZOOM_STEP)));
    buttons.add(Controls.button("+", "Zoom in", () -> zoom(ZOOM_STEP)));
    buttons.add(Controls.button("Fit", "Show the whole tree", this::fit), "wmin 0, w 48!");
    return buttons;
  }

  /** Hears clicks, in the picture's coordinates. */
  void onClick(Consumer<Point2D> listener) {
    clicked = listener;
  }

  /** Shows a picture with a part of it in view, or a larger part if there is room for that. */
  void show(Function<Inks, Picture> next, Rectangle2D part, Rectangle2D larger) {
    pictures = next;
    focus = part;
    context = larger;
    follow();
  }

  /** Keeps still on the screen a part that is about to move within the picture. */
  void anchor(Rectangle2D before, Rectangle2D after) {
    left += scale * (before.getX() - after.getX());
    top += scale * (before.getY() - after.getY());
  }

  /** Forgets the person's panning and zooming. */
  void reset() {
    automatic = true;
    follow();
  }

  private void follow() {
    if (getWidth() == 0) {
      return;
    }
    Picture picture = picture();
    if (automatic) {
      scale =
          fitting() >= LEAST_READABLE ? fitting() : WHEN_TOO_LARGE * UIScale.getUserScaleFactor();
    }
    Rectangle2D across = scale * context.getWidth() < getWidth() ? context : focus;
    Rectangle2D down = scale * context.getHeight() < getHeight() ? context : focus;
    left = offset(left, across.getMinX(), across.getMaxX(), picture.width(), getWidth());
    top = offset(top, down.getMinY(), down.getMaxY(), picture.height(), getHeight());
    repaint();
  }

  /** Along one axis: centres what fits, and otherwise moves only if the part is out of view. */
  private double offset(double now, double from, double to, double length, int room) {
    if (automatic && scale * length <= room) {
      return (room - scale * length) / 2;
    }
    boolean visible = now + scale * from >= 0 && now + scale * to <= room;
    double wanted = visible ? now : (room - scale * (from + to)) / 2;
    return automatic ? Math.max(room - MARGIN - scale * length, Math.min(MARGIN, wanted)) : wanted;
  }

  private double fitting() {
    double room = picture().scaleToFit(getWidth() - 2.0 * MARGIN, getHeight() - 2.0 * MARGIN);
    return Math.max(1e-6, Math.min(LARGEST_FIT * UIScale.getUserScaleFactor(), room));
  }

  private void fit() {
    scale = fitting();
    automatic = scale >= LEAST_READABLE;
    left = (getWidth() - scale * picture().width()) / 2;
    top = (getHeight() - scale * picture().height()) / 2;
    repaint();
  }

  private void zoom(double factor) {
    zoom(factor, new Point(getWidth() / 2, getHeight() / 2));
  }

  private void zoom(double factor, Point still) {
    Point2D anchor = toPicture(still);
    automatic = false;
    scale = Math.max(fitting() / 2, Math.min(LARGEST, scale * factor));
    left = still.x - scale * anchor.getX();
    top = still.y - scale * anchor.getY();
    repaint();
  }

  private Point2D toPicture(Point point) {
    return new Point2D.Double((point.x - left) / scale, (point.y - top) / scale);
  }

  Point toScreen(double x, double y) {
    return new Point((int) (left + scale * x), (int) (top + scale * y));
  }

  static Inks inks() {
    return new Inks(Theme.palette(), Theme.flipped());
  }

  private Picture picture() {
    return pictures.apply(inks());
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setColor(inks().paper());
    g.fillRect(0, 0, getWidth(), getHeight());
    Typeface.prepare(g);
    picture().paintAt(g, left, top, scale);
    g.dispose();
  }

  private final class Pointer extends MouseAdapter {
    private Point last = new Point();
    private boolean dragging;

    @Override
    public void mousePressed(MouseEvent event) {
      requestFocusInWindow();
      last = event.getPoint();
      dragging = false;
    }

    @Override
    public void mouseDragged(MouseEvent event) {
      dragging |= last.distance(event.getPoint()) >= LEAST_DRAG;
      if (dragging) {
        automatic = false;
        left += event.getX() - last.x;
        top += event.getY() - last.y;
        last = event.getPoint();
        repaint();
      }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
      if (!dragging) {
        clicked.accept(toPicture(event.getPoint()));
      }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
      zoom(Math.pow(ZOOM_STEP, -event.getPreciseWheelRotation() / 2), event.getPoint());
    }
  }
}
