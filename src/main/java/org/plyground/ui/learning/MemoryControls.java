package org.plyground.ui.learning;

import java.io.File;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.plyground.store.MemoryFile;
import org.plyground.ui.learning.LearningPanel.Host;
import org.plyground.ui.learning.LearningPanel.Pupil;

/** The buttons that look into a memory, open and save it, and forget it. */
@SuppressWarnings("serial")
final class MemoryControls extends JPanel {
  private final Host host;
  private final Errands errands;
  private final LearningPanel panel;
  private final JButton gallery = new JButton("Gallery");
  private final JButton save = new JButton("Save as…");
  private final JButton forget = new JButton("Forget everything");
  private final JButton undo = new JButton("Undo forgetting");
  private @Nullable Pupil pupil;
  private @Nullable GalleryWindow window;
  private Runnable remember = () -> {};

  MemoryControls(Host host, Errands errands, LearningPanel panel) {
    super(new MigLayout("insets 0, hidemode 3, fillx, wrap 2", "[fill, sg][fill, sg]"));
    this.host = host;
    this.errands = errands;
    this.panel = panel;
    JButton open = new JButton("Open…");
    open.setToolTipText("Play against a memory file, and keep its learning there");

    gallery.addActionListener(event -> pupil().ifPresent(this::showGallery));
    open.addActionListener(event -> open());
    save.addActionListener(event -> pupil().ifPresent(this::saveAs));
    forget.addActionListener(event -> pupil().ifPresent(this::forget));
    undo.addActionListener(event -> undo());
    add(gallery, "span");
    add(open);
    add(save);
    add(forget, "span");
    add(undo, "span");
  }

  private Optional<Pupil> pupil() {
    return Optional.ofNullable(pupil);
  }

  void setPupil(@Nullable Pupil seated) {
    if (seated == null || pupil == null || !seated.learner().equals(pupil.learner())) {
      closeGallery();
      undo.setVisible(false);
    }
    pupil = seated;
    refresh();
  }

  void refresh() {
    gallery.setEnabled(pupil != null);
    save.setEnabled(pupil != null);
    forget.setEnabled(pupil != null && pupil.learner().size() > 0);
  }

  void closeGallery() {
    if (window != null) {
      window.dispose();
    }
  }

  private void showGallery(Pupil seated) {
    closeGallery();
    window = new GalleryWindow(this, seated.learner(), seated.side());
    window.setVisible(true);
  }

  private void open() {
    JFileChooser chooser = new JFileChooser();
    chooser.setDialogTitle("Open a memory");
    if (chooser.showOpenDialog(this) == JFileChooser.APPROVE_OPTION) {
      Path file = chooser.getSelectedFile().toPath();
      panel.clear();
      errands.run(job -> {
        MemoryFile opened = MemoryFile.open(file);
        return () -> host.open(opened);
      });
    }
  }

  private void saveAs(Pupil seated) {
    JFileChooser chooser = new JFileChooser();
    chooser.setDialogTitle("Save a copy of the memory");
    Path usual =
        MemoryFile.usual(Path.of(""), seated.learner().game(), seated.learner().kind());
    chooser.setSelectedFile(new File(usual.toFile().getName()));
    if (chooser.showSaveDialog(this) != JFileChooser.APPROVE_OPTION) {
      return;
    }
    File file = chooser.getSelectedFile();
    if (!file.exists()
        || JOptionPane.showConfirmDialog(
                this, "Replace " + file.getName() + "?", "Save", JOptionPane.YES_NO_OPTION)
            == JOptionPane.YES_OPTION) {
      errands.run(job -> {
        MemoryFile.export(seated.learner(), file.toPath());
        return () -> host.status("Saved the memory in " + file + ".");
      });
    }
  }

  private void forget(Pupil seated) {
    Runnable chart = panel.clear();
    Runnable score = host.resetScore();
    forget.setEnabled(false);
    // In turn after a training that is stopping, whose last lesson would otherwise stay.
    errands.run(job -> {
      Runnable memory = seated.learner().forget();
      SwingUtilities.invokeLater(() -> offerUndo(seated, memory, score, chart));
      seated.save();
      return () -> {};
    });
  }

  private void offerUndo(Pupil seated, Runnable memory, Runnable score, Runnable chart) {
    remember = () -> {
      if (seated.equals(pupil)) {
        score.run();
        chart.run();
      }
      errands.run(job -> {
        memory.run();
        seated.save();
        return () -> changed("It remembers again.");
      });
    };
    undo.setVisible(pupil != null && pupil.learner().equals(seated.learner()));
    changed("It has forgotten everything.");
  }

  private void undo() {
    undo.setVisible(false);
    panel.clear();
    remember.run();
  }

  private void changed(String status) {
    host.status(status);
    host.repaintBoard();
    panel.refresh();
  }
}
