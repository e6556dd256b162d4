package org.plyground.ui.learning;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.geom.Rectangle2D;
import java.util.Locale;
import org.plyground.draw.BoardPainter;
import org.plyground.draw.Picture;
import org.plyground.draw.Typeface;
import org.plyground.game.Layout;
import org.plyground.game.Layout.Span;
import org.plyground.learn.Entry;
import org.plyground.learn.Learner;
import org.plyground.ui.theme.Theme;

/** An album as rows of small boards. It paints only the rows in view, so any size is smooth. */
@SuppressWarnings("serial")
final class Gallery extends Column {
  private final double scale = UIScale.getUserScaleFactor();
  private final int gap = UIScale.scale(14);
  private final int heading = UIScale.scale(34);
  private final Layout layout;
  private final Rectangle2D box;
  private final int cellWidth;
  private final int cellHeight;
  private Album album = Album.EMPTY;

  Gallery(Learner learner) {
    layout = learner.game().layout();
    double longer = Math.max(layout.width(), layout.height());
    double size =
        learner.kind().hasBoxes() ? Math.max(150, 36 * longer) : Math.max(90, 20 * longer);
    box = new Rectangle(
        (int) (size * layout.width() / longer), (int) (size * layout.height() / longer));
    cellWidth = (int) (scale * box.getWidth()) + gap;
    cellHeight = (int) (scale * box.getHeight()) + gap;
    setFocusable(true);
    addComponentListener(new ComponentAdapter() {
      @Override
      public void componentResized(ComponentEvent event) {
        revalidate();
      }
    });
  }

  void setAlbum(Album shown) {
    album = shown;
    getAccessibleContext().setAccessibleName(album.summary());
    revalidate();
    repaint();
  }

  /** Where a group's heading is; past the last group, the height of all. */
  int top(int group) {
    return album.groups().stream().limit(group).mapToInt(this::height).sum();
  }

  /** The group that a height falls in. */
  int groupAt(int y) {
    int group = 0;
    while (group + 1 < album.groups().size() && top(group + 1) <= y) {
      group++;
    }
    return group;
  }

  @Override
  public Dimension getPreferredSize() {
    return new Dimension(cellWidth, top(album.groups().size()));
  }

  private int columns() {
    return Math.max(1, (getWidth() - gap) / cellWidth);
  }

  private int height(Album.Group group) {
    return heading + (group.size() + columns() - 1) / columns() * cellHeight;
  }

  @Override
  protected void paintComponent(Graphics original) {
    super.paintComponent(original);
    Graphics2D g = (Graphics2D) original.create();
    Typeface.prepare(g);
    Rectangle view = g.getClipBounds();
    // Coordinates count from the view, since far down a float no longer holds every pixel.
    g.translate(0, view.y);
    int top = -view.y;
    for (Album.Group group : album.groups()) {
      g.setColor(Theme.palette().ink());
      Typeface.left(
          g,
          String.format(Locale.ROOT, "%s  (%,d)", group.heading(), group.size()),
          gap,
          top + UIScale.scale(23),
          UIScale.scale(14));
      int firstRow = Math.max(0, (-top - heading) / cellHeight);
      for (int i = firstRow * columns(); i < group.size(); i++) {
        int y = top + heading + i / columns() * cellHeight;
        if (y > view.height) {
          break;
        }
        Entry entry = album.entries().apply(group.first() + i);
        Picture.of(box.getWidth(), box.getHeight(), own -> paint(own, entry))
            .paintAt(g, gap + i % columns() * cellWidth, y, scale);
      }
      top += height(group);
    }
    g.dispose();
  }

  private void paint(Graphics2D g, Entry entry) {
    BoardPainter board = Theme.board(layout, box);
    board.paint(g, entry.board());
    for (Entry.Beads beads : entry.beads()) {
      Span move = layout.span(entry.board(), beads.move());
      if (beads.count() == 0) {
        board.crossedOut(g, move);
      } else {
        board.arrow(g, move, Theme.palette().accent());
        board.label(g, move, Integer.toString(beads.count()), Theme.palette().accent());
      }
    }
  }
}
