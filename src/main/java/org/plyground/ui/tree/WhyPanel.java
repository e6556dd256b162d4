package org.plyground.ui.tree;

import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.Function;
import javax.swing.JButton;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.plyground.draw.Picture;
import org.plyground.draw.tree.ProofLayout;
import org.plyground.draw.tree.ProofPicture;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.solve.Solver;
import org.plyground.solve.proof.Branch;
import org.plyground.solve.proof.ProofText;
import org.plyground.solve.proof.ProofTree;
import org.plyground.solve.proof.Strategy;
import org.plyground.ui.parts.Worker;

/** Why a side wins, or what holds the draw: a tree of boards that opens a level at a time. */
final class WhyPanel extends JPanel {
  private static final long serialVersionUID = 1;
  private static final int MOST_BOARDS = 5_000;
  private static final String HINT =
      "Click a board to open or close it, or use the arrow keys and Enter. " + ProofPicture.KEY;

  /** What is on view, and the board that the keyboard works on. */
  private record Shown(ProofLayout layout, Branch selected) {
    ProofTree proof() {
      return layout.proof();
    }
  }

  private final Message summary = new Message("Summary", 1, 3);
  private final Message message = new Message("Selected board", 1, 1);
  private final Viewport viewport = new Viewport("Strategy tree");
  private final JButton deeper =
      Controls.button("Open next level", "Every defence, with its answer", this::deepen);
  private final transient Worker worker = new Worker(message::refuse);
  private transient @Nullable Shown shown;

  WhyPanel(Game game, Solver solver, Position position) {
    super(new MigLayout("insets 10 0 8 0, fill", "[grow]", "[]2[][grow][][]"));
    Message hint = new Message("Hint", 1, 0);
    hint.say(HINT);
    add(summary, "growx, gapx 12 12, wrap");
    add(hint, "growx, gapx 12 12, wrap");
    add(viewport, "grow, wrap");
    add(message, "growx, gapx 12 12, wrap");
    add(deeper, "split, gapleft 12");
    add(
        Controls.button("Close all", "Back to the first position", this::closeAll),
        "gapright push");
    add(new SaveButton(this::figure, message), "gapright 8");
    add(viewport.zoomButtons(), "gapright 12");
    viewport.onClick(point -> {
      if (shown != null) {
        shown.layout().branchAt(point).ifPresent(this::toggle);
      }
    });
    Controls.key(this, "LEFT", () -> walk(0, -1));
    Controls.key(this, "RIGHT", () -> walk(0, 1));
    Controls.key(this, "UP", () -> walk(-1, 0));
    Controls.key(this, "DOWN", () -> walk(1, 0));
    Controls.key(this, "ENTER", () -> toggle(shown == null ? null : shown.selected()));
    deeper.setEnabled(false);
    summary.say("Solving this position… On a large board that can take very long; close this"
        + " window to stop.");
    worker.run(
        job -> {
          Strategy strategy = new Strategy(game, solver, position, job);
          return new Shown(new ProofLayout(ProofTree.start(strategy, job)), strategy.root());
        },
        first -> {
          summary.say(new ProofText(first.proof()).summary());
          show(first);
          deepen();
        });
  }

  @Override
  public void removeNotify() {
    worker.cancel();
    super.removeNotify();
  }

  private void deepen() {
    if (shown != null) {
      ProofTree proof = shown.proof();
      change(shown.selected(), job -> {
        if (proof.sizeWithOneMoreLevel() > MOST_BOARDS) {
          throw new BadInputException(
              "the whole next level is too large to show; click the boards that you want to open");
        }
        return proof.deepen(1, MOST_BOARDS, false, job);
      });
    }
  }

  private void closeAll() {
    if (shown != null) {
      Strategy strategy = shown.proof().strategy();
      change(strategy.root(), job -> ProofTree.start(strategy, job));
    }
  }

  private void toggle(@Nullable Branch branch) {
    if (shown != null && branch != null) {
      ProofTree proof = shown.proof();
      change(branch, job -> proof.toggle(branch, job));
    }
  }

  private void change(Branch selected, Function<Job, ProofTree> task) {
    message.say("Thinking…");
    worker.run(job -> new Shown(new ProofLayout(task.apply(job)), selected), this::show);
  }

  private void walk(int down, int right) {
    if (shown != null) {
      show(new Shown(shown.layout(), shown.layout().neighbour(shown.selected(), down, right)));
    }
  }

  private void show(Shown next) {
    Branch selected = next.selected();
    Rectangle2D after = next.layout().bounds(selected);
    if (shown != null) {
      viewport.anchor(shown.layout().bounds(selected), after);
    }
    shown = next;
    viewport.show(
        inks -> new ProofPicture(next.layout(), inks, List.of(selected)),
        after,
        next.layout().withNextLevel(selected));
    ProofText words = new ProofText(next.proof());
    boolean complete = next.proof().isComplete();
    message.say(words.move(selected) + ": " + words.verdict(selected) + "."
        + (complete ? " The whole proof is open." : ""));
    deeper.setEnabled(!complete);
  }

  private Picture figure() {
    if (shown == null) {
      throw new BadInputException("there is no proof to save yet");
    }
    return ProofPicture.figure(shown.proof());
  }
}
