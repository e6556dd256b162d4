package org.plyground.ui.learning;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.event.ActionEvent;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.swing.AbstractAction;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.plyground.catalog.Listing;
import org.plyground.game.BadInputException;
import org.plyground.game.Job;
import org.plyground.game.Side;
import org.plyground.learn.Learner;
import org.plyground.learn.Lesson;
import org.plyground.sitting.Commentary;
import org.plyground.sitting.Seat;
import org.plyground.solve.Solver;
import org.plyground.store.MemoryFile;
import org.plyground.train.Proof;
import org.plyground.train.Trainer;
import org.plyground.train.Verdict;
import org.plyground.ui.parts.Worker;

/**
 * Trains the seated learner, and shows what it learns. All its methods are for the event thread.
 */
@SuppressWarnings("serial")
public final class LearningPanel extends JPanel {
  /** A seated learner, and the file that keeps its memory if there is one. */
  public record Pupil(
      Listing listing, Learner learner, Side side, @Nullable MemoryFile file) {
    /** Saves the memory. If that fails the work goes on, with this sentence added to its news. */
    String save() {
      try {
        if (file != null) {
          file.save();
        }
        return "";
      } catch (IOException | BadInputException e) {
        return " Its memory could not be saved: " + e.getMessage();
      }
    }
  }

  /** What the panel asks of the window around it. */
  public interface Host {
    /** Starts a game in which these moves have been played. */
    void setUp(List<Integer> moves);

    /** Starts a game with the seats exchanged, and shows the panel its new pupil. */
    void swapSides();

    /** Goes to the memory's game, and seats its learner. */
    void open(MemoryFile file);

    /** Zeroes the score. The result puts it back. */
    Runnable resetScore();

    void repaintBoard();

    void status(String line);

    /** Tells of a refusal, which may be too long for the status line. */
    void complain(String why);
  }

  private record Ending(Learner learner, String news, boolean offersSwap) {}

  private static final String NO_PUPIL =
      "Choose a learner as the opponent, such as rote, to train it and see its memory.";

  private final Host host;
  private final Worker worker = new Worker(this::fail);
  private final Paragraph heading = new Paragraph();
  private final JComboBox<Trainer> trainers = new JComboBox<>();
  private final JCheckBox forbidden = new JCheckBox("Cross out its forbidden moves");
  private final JButton swap = new JButton("Swap sides and train");
  private final JButton gap = new JButton("Show me a gap");
  private final Progress progress = new Progress();
  private final MemoryControls memory;
  private final Timer follow = new Timer(50, event -> refresh());
  private final Action train = new AbstractAction("Train") {
    @Override
    public void actionPerformed(ActionEvent event) {
      trainOrStop();
    }
  };
  private volatile boolean slowly;
  private @Nullable Pupil pupil;
  private @Nullable Solver solver;
  private @Nullable TrainingRun run;

  /** Why there can be no training; empty if there can. */
  private String obstacle = NO_PUPIL;

  public LearningPanel(Host host) {
    super(new BorderLayout());
    this.host = host;
    memory = new MemoryControls(host, worker, this);
    JCheckBox slow = new JCheckBox("Slowly, to watch each game");
    slow.addActionListener(event -> slowly = slow.isSelected());
    JLabel label = new JLabel("Trainer");
    label.setLabelFor(trainers);
    trainers.setToolTipText(
        "The coach leads it to its mistakes; minimax plays well; random plays anything");
    gap.setToolTipText("Set up a game in which it goes wrong, for you to win");
    forbidden.addActionListener(event -> host.repaintBoard());
    gap.addActionListener(event -> showGap());
    swap.addActionListener(event -> {
      host.swapSides();
      trainOrStop();
    });
    Column column = new Column();
    column.setLayout(new MigLayout("insets 10, hidemode 3, fillx, wrap", "[fill]"));
    column.add(heading, "wmin 10");
    column.add(label, "split 3, growx 0");
    column.add(trainers, "growx, wmin 60");
    column.add(new JButton(train), "growx 0");
    column.add(slow);
    column.add(progress, "wmin 10");
    column.add(swap);
    column.add(forbidden);
    column.add(gap);
    column.add(memory);
    add(column.scrolling());
    leaveKeyboard(column);
    seat(null);
  }

  /** A click on a control leaves the keyboard with the board, where moves are typed. */
  private static void leaveKeyboard(Component part) {
    if (part instanceof JComponent control) {
      control.setRequestFocusEnabled(false);
      Arrays.stream(control.getComponents()).forEach(LearningPanel::leaveKeyboard);
    }
  }

  /** Turns to another learner or side, or to none. A training of the one before stops. */
  public void show(@Nullable Pupil seated) {
    boolean same = seated == null || pupil == null
        ? seated == null && pupil == null
        : seated.learner().equals(pupil.learner()) && seated.side() == pupil.side();
    if (!same) {
      seat(seated);
    }
  }

  /** Shows the last of the lessons that a game has just taught. */
  public void learned(List<Lesson> lessons) {
    if (pupil != null && run == null && !lessons.isEmpty()) {
      Lesson last = lessons.get(lessons.size() - 1);
      progress.illustrate(pupil.learner(), new TrainingRun.Scene(last.board(), last.sentence()));
    }
    refresh();
  }

  /** Trains, or stops the training. */
  public Action trainAction() {
    return train;
  }

  public boolean showsForbidden() {
    return forbidden.isSelected();
  }

  /** Stops training, and waits until what was learned is saved. */
  public void close() {
    follow.stop();
    memory.closeGallery();
    worker.cancel();
    CompletableFuture<Boolean> saved = new CompletableFuture<>();
    worker.then(() -> saved.complete(true));
    saved.completeOnTimeout(false, 1, TimeUnit.MINUTES).join();
  }

  private void seat(@Nullable Pupil seated) {
    clear();
    if (seated == null
        || pupil == null
        || !seated.learner().game().name().equals(pupil.learner().game().name())) {
      solver = null;
    }
    pupil = seated;
    obstacle = NO_PUPIL;
    memory.setPupil(seated);
    if (seated != null) {
      offerTrainers(seated.learner().kind());
      Learner learner = seated.learner();
      obstacle =
          Proof.obstacle(learner.game(), learner.kind(), proof(seated).solver()).orElse("");
    }
    refresh();
  }

  private void offerTrainers(Learner.Kind kind) {
    Object chosen = trainers.getSelectedItem();
    trainers.removeAllItems();
    List.of(Trainer.COACH, Trainer.MINIMAX, Trainer.RANDOM).stream()
        .filter(trainer -> trainer.trains(kind))
        .forEach(trainers::addItem);
    trainers.setSelectedItem(
        chosen instanceof Trainer same && same.trains(kind) ? same : Trainer.usual(kind));
  }

  private Proof proof(Pupil seated) {
    if (solver == null) {
      solver = seated.listing().newSolver();
    }
    return new Proof(seated.learner(), seated.side(), solver);
  }

  /** Stops all work and shows nothing. The result brings the chart and the verdict back. */
  Runnable clear() {
    worker.cancel();
    swap.setVisible(false);
    Runnable undo = progress.clear();
    finish();
    return undo;
  }

  private void trainOrStop() {
    Pupil seated = pupil;
    if (run != null) {
      run.stop();
    } else if (seated != null) {
      clear();
      Trainer trainer = trainers.getItemAt(trainers.getSelectedIndex());
      TrainingRun started = new TrainingRun(proof(seated), trainer, () -> slowly);
      run = started;
      worker.run(job -> trainAndSave(seated, started, job), this::announce);
      follow.start();
      refresh();
    }
  }

  private static Ending trainAndSave(Pupil seated, TrainingRun started, Job job) {
    // Saving first settles the seed of steady, which another window may have chosen.
    seated.save();
    Verdict verdict = started.run(job);
    Learner learner = seated.learner();
    boolean otherSide = learner.kind().plays(learner.game(), seated.side().other());
    return new Ending(learner, verdict.text() + seated.save(), verdict.perfect() && otherSide);
  }

  private void announce(Ending ending) {
    refresh();
    finish();
    progress.illustrate(ending.learner, null);
    progress.say(ending.news);
    host.status(ending.news);
    host.repaintBoard();
    swap.setVisible(ending.offersSwap);
  }

  private void fail(String message) {
    finish();
    progress.say(Commentary.sentence(message));
    host.status(Commentary.sentence(message));
  }

  private void finish() {
    run = null;
    follow.stop();
    refresh();
  }

  private void showGap() {
    if (pupil == null) {
      return;
    }
    Proof proof = proof(pupil);
    host.status("Looking for a gap…");
    worker.run(proof::lineIntoGap, line -> {
      line.ifPresent(host::setUp);
      host.status(
          line.isPresent()
              ? "It could play into this game, and you can win from here."
              : "It has no gap as " + proof.side() + " player: it never spoils a result.");
    });
  }

  void refresh() {
    boolean trainable = obstacle.isEmpty();
    train.setEnabled(trainable);
    train.putValue(Action.NAME, run == null ? "Train" : "Stop");
    train.putValue(
        Action.SHORT_DESCRIPTION,
        obstacle.isEmpty() ? "Train the learner until it is perfect" : obstacle);
    trainers.setEnabled(trainable && run == null);
    gap.setEnabled(trainable && run == null);
    forbidden.setEnabled(pupil != null);
    memory.refresh();
    if (pupil == null) {
      heading.say(obstacle);
      return;
    }
    Learner learner = pupil.learner();
    heading.say(Seat.title(learner.kind().toString()) + ", playing " + pupil.side() + ": "
        + Verdict.stored(learner.kind(), learner.size())
        + (obstacle.isEmpty() ? "." : ". " + obstacle));
    if (run != null) {
      progress.plot(learner, run.points());
      progress.illustrate(learner, run.scene());
      progress.say(run.points().isEmpty() ? "Solving the game and counting its gaps…" : "");
    }
  }
}
