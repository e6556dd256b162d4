package org.plyground.ui.learning;

import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.concurrent.ForkJoinPool;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.plyground.game.Side;
import org.plyground.learn.Learner;

/** A window on a learner's memory, which follows it as it learns. */
@SuppressWarnings("serial")
final class GalleryWindow extends JDialog {
  private final Learner learner;
  private final Side side;
  private final Gallery gallery;
  private final Paragraph summary = new Paragraph();
  private final JComboBox<String> groups = new JComboBox<>();
  private final Timer watch = new Timer(400, event -> refresh());
  private long shownChanges = -1;
  private boolean loading;

  /** Whether the list of groups is being set by the program, so that the view must stay. */
  private boolean following;

  GalleryWindow(Component parent, Learner learner, Side side) {
    super(
        SwingUtilities.getWindowAncestor(parent),
        "What " + learner.kind() + " knows of " + learner.game().title());
    this.learner = learner;
    this.side = side;
    gallery = new Gallery(learner);
    JScrollPane pane = gallery.scrolling();
    groups.getAccessibleContext().setAccessibleName("Go to a move number");
    groups.addActionListener(event -> {
      if (!following) {
        int lowest = Math.max(0, gallery.getHeight() - pane.getViewport().getHeight());
        int top = gallery.top(Math.max(0, groups.getSelectedIndex()));
        pane.getViewport().setViewPosition(new Point(0, Math.min(top, lowest)));
      }
    });
    pane.getViewport()
        .addChangeListener(event -> follow(() -> groups.setSelectedIndex(Math.min(
            groups.getItemCount() - 1, gallery.groupAt(pane.getViewport().getViewPosition().y)))));
    setLayout(new MigLayout("insets 0, hidemode 3", "[grow][]", "[]0[grow]"));
    add(summary, "growx, wmin 10, gap 14 8 10 8");
    add(groups, "gap 0 14 10 8");
    add(pane, "newline, span, grow");
    getRootPane()
        .registerKeyboardAction(
            event -> dispose(),
            KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
            JComponent.WHEN_IN_FOCUSED_WINDOW);
    setDefaultCloseOperation(DISPOSE_ON_CLOSE);
    // Over the board, so that the panel beside it stays in view.
    Rectangle owner = getOwner().getBounds();
    int room = SwingUtilities.convertPoint(parent, 0, 0, getOwner()).x - 20;
    setBounds(owner.x + 5, owner.y + 80, Math.max(500, room), Math.max(400, owner.height - 90));
    watch.setInitialDelay(0);
    watch.start();
  }

  @Override
  public void dispose() {
    watch.stop();
    super.dispose();
  }

  private void refresh() {
    long changes = learner.changes();
    if (!loading && changes != shownChanges) {
      loading = true;
      shownChanges = changes;
      ForkJoinPool.commonPool().execute(() -> {
        Album album = Album.of(learner, side);
        SwingUtilities.invokeLater(() -> display(album));
      });
    }
  }

  private void follow(Runnable change) {
    following = true;
    change.run();
    following = false;
  }

  private void display(Album album) {
    summary.say(album.summary());
    gallery.setAlbum(album);
    if (groups.getItemCount() != album.groups().size()) {
      follow(() -> {
        groups.removeAllItems();
        album.groups().forEach(group -> groups.addItem(group.heading()));
      });
    }
    groups.setVisible(groups.getItemCount() > 1);
    loading = false;
  }
}
