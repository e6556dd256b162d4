package org.plyground.ui.tree;

import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.plyground.draw.tree.Look;
import org.plyground.tree.Node;
import org.plyground.tree.Step;

/** Alpha-beta a step at a time, forward and back. It starts paused. */
final class StepView extends JPanel {
  private static final long serialVersionUID = 1;
  private static final int MILLIS_A_STEP = 1400;

  private final transient Exhibit exhibit;
  private final transient TreePane pane;
  private final Message sentence = new Message("This step", 2, 3);
  private final JLabel counter = new JLabel();
  private final JSlider moment;
  private final JButton back = Controls.button("Back", "Left arrow", () -> move(-1));
  private final JButton next = Controls.button("Next", "Right arrow", () -> move(1));
  private final JButton play = Controls.button("Play", "Step on by itself", this::playOrPause);
  private final Timer timer = new Timer(MILLIS_A_STEP, event -> advance());

  StepView(Exhibit exhibit) {
    super(new MigLayout("insets 0 0 8 0, fill", "[grow]", "[grow][][]"));
    this.exhibit = exhibit;
    pane = new TreePane("Search tree", exhibit);
    moment = new JSlider(0, exhibit.solution().trace().end(), 0);
    moment.getAccessibleContext().setAccessibleName("Step");
    moment.addChangeListener(event -> refresh());
    add(pane.viewport(), "grow, wrap");
    add(sentence, "growx, gapx 12 12, wrap");
    add(back, "split, gapleft 12");
    add(next);
    add(play);
    add(moment, "growx, wmin 60");
    add(counter, "gapright 8");
    add(pane.buttons(), "gapright 12");
    Controls.key(this, "LEFT", () -> move(-1));
    Controls.key(this, "RIGHT", () -> move(1));
    Controls.key(this, "HOME", () -> move(-moment.getMaximum()));
    Controls.key(this, "END", () -> move(moment.getMaximum()));
    timer.setInitialDelay(0);
    addHierarchyListener(event -> {
      if (!isShowing()) {
        pause();
      }
    });
    refresh();
  }

  @Override
  public boolean requestFocusInWindow() {
    return pane.viewport().requestFocusInWindow();
  }

  /** How many steps have been taken. */
  int moment() {
    return moment.getValue();
  }

  private void move(int steps) {
    pause();
    moment.setValue(moment() + steps);
  }

  private void playOrPause() {
    if (timer.isRunning()) {
      pause();
    } else {
      moment.setValue(moment() == moment.getMaximum() ? 0 : moment());
      play.setText("Pause");
      timer.start();
    }
  }

  private void pause() {
    timer.stop();
    play.setText("Play");
  }

  private void advance() {
    moment.setValue(moment() + 1);
    if (moment() == moment.getMaximum()) {
      pause();
    }
  }

  private void refresh() {
    boolean done = moment() == moment.getMaximum();
    Node node = exhibit.solution().tree().root();
    Node child = node.children().get(0);
    if (moment() == 0) {
      sentence.say("Press Next to start at the root. A node will show its best value so far (v),"
          + " with its α and β beneath it and a bold branch to its choice.");
    } else {
      Step step = exhibit.solution().trace().steps().get(moment() - 1);
      sentence.say(
          exhibit.narrator().sentence(step) + (done ? " " + exhibit.narrator().savings() : ""));
      node = step.node();
      child = step.child();
    }
    counter.setText("Step " + moment() + " of " + moment.getMaximum());
    pane.show(Look.after(exhibit.solution(), moment()), node, child);
  }
}
