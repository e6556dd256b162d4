package org.plyground.ui.learning;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.plyground.game.BadInputException;
import org.plyground.learn.Learner;
import org.plyground.store.MemoryFile;
import org.plyground.ui.learning.LearningPanel.Host;
import org.plyground.ui.learning.LearningPanel.Pupil;
import org.plyground.ui.parts.FileDialogs;
import org.plyground.ui.parts.Worker;

/** The buttons that look into a memory, open and save it, and forget it. */
@SuppressWarnings("serial")
final class MemoryControls extends JPanel {
  private final Host host;
  private final Worker training;
  private final Worker files;
  private final LearningPanel panel;
  private final JButton gallery = new JButton("Gallery");
  private final JButton save = new JButton("Save as…");
  private final JButton forget = new JButton("Forget everything");
  private final JButton undo = new JButton("Undo forgetting");
  private @Nullable Pupil pupil;
  private @Nullable GalleryWindow window;
  private Runnable remember = () -> {};

  MemoryControls(Host host, Worker training, LearningPanel panel) {
    super(new MigLayout("insets 0, hidemode 3, fillx, wrap 2", "[fill, sg][fill, sg]"));
    this.host = host;
    this.training = training;
    files = new Worker(host::complain);
    this.panel = panel;
    JButton open = new JButton("Open…");
    open.setToolTipText("Play against a memory file, and keep its learning there");

    gallery.addActionListener(event -> pupil().ifPresent(this::showGallery));
    open.addActionListener(event -> open());
    save.addActionListener(event -> pupil().ifPresent(this::saveAs));
    forget.addActionListener(event -> pupil().ifPresent(this::forget));
    undo.addActionListener(event -> remember.run());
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
    FileDialogs.open(getRootPane(), "Open a memory")
        .ifPresent(file -> files.run(job -> MemoryFile.open(file), host::open));
  }

  private void saveAs(Pupil seated) {
    Learner learner = seated.learner();
    String name =
        MemoryFile.usual(Path.of(""), learner.game(), learner.kind()).toFile().getName();
    FileDialogs.save(getRootPane(), "Save a copy of the memory", name)
        .ifPresent(file -> files.then(() -> export(learner, file)));
  }

  private void export(Learner learner, Path file) {
    try {
      MemoryFile.export(learner, file);
      SwingUtilities.invokeLater(() -> host.status("Saved the memory in " + file + "."));
    } catch (IOException | BadInputException e) {
      SwingUtilities.invokeLater(() -> host.complain("not saved: " + e.getMessage()));
    }
  }

  private void forget(Pupil seated) {
    Runnable chart = panel.clear();
    Runnable score = host.resetScore();
    forget.setEnabled(false);
    // In turn after a training that is stopping, whose last lesson would otherwise stay.
    training.then(() -> {
      Runnable memory = seated.learner().forget();
      String trouble = seated.save();
      SwingUtilities.invokeLater(() -> {
        remember = () -> remember(seated, memory, score, chart);
        undo.setVisible(pupil != null && pupil.learner().equals(seated.learner()));
        changed("It has forgotten everything." + trouble);
      });
    });
  }

  private void remember(Pupil seated, Runnable memory, Runnable score, Runnable chart) {
    undo.setVisible(false);
    panel.clear();
    if (pupil != null && pupil.side() == seated.side()) {
      score.run();
      chart.run();
    }
    training.then(() -> {
      memory.run();
      String trouble = seated.save();
      SwingUtilities.invokeLater(() -> changed("It remembers again." + trouble));
    });
  }

  private void changed(String status) {
    host.status(status);
    host.repaintBoard();
    panel.refresh();
  }
}
