package org.plyground.ui.tree;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.KeyboardFocusManager;
import java.util.SplittableRandom;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.SpinnerNumberModel;
import javax.swing.Timer;
import net.miginfocom.swing.MigLayout;
import org.plyground.tree.Convention;
import org.plyground.tree.Problems;
import org.plyground.tree.Solution;
import org.plyground.tree.Tree;
import org.plyground.tree.read.TreeReader;
import org.plyground.ui.parts.Worker;

/** A tree that is typed, pasted or generated. The drawing follows the text. */
final class PaperPanel extends JPanel {
  private static final long serialVersionUID = 1;
  private static final int MILLIS_OF_QUIET = 350;
  static final String EXAMPLE = "[[3, 12, 8], [2, 4, 6], [14, 5, 2]]";
  private static final String HINT = "Type or paste a tree: brackets, an indented outline, or a"
      + " plain list of leaves for the branching below.";

  private final JTextArea text = new JTextArea(EXAMPLE, 2, 0);
  private final Message message = new Message("Tree status", 1, 0);
  private final JSpinner depth = new JSpinner(new SpinnerNumberModel(3, 2, 10, 1));
  private final JSpinner branching = new JSpinner(new SpinnerNumberModel(2, 2, 10, 1));
  private final ConventionBar convention = new ConventionBar(this::read);
  private final SolutionView view = new SolutionView(message);
  private final transient Worker worker = new Worker(message::refuse);
  private final transient SplittableRandom random = new SplittableRandom();

  PaperPanel() {
    super(new MigLayout("insets 10 0 0 0, fill", "[grow]", "[][][]4[grow]"));
    text.setName("Tree");
    text.getAccessibleContext().setAccessibleName("Tree");
    text.putClientProperty(FlatClientProperties.STYLE_CLASS, "monospaced");
    text.setLineWrap(true);
    text.setWrapStyleWord(true);
    // Tab must leave the text, or the keyboard could reach nothing else.
    text.setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
    text.setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
    JPanel generator = new JPanel(new MigLayout("insets 0"));
    Controls.labelled(generator, "Depth", depth);
    Controls.labelled(generator, "Branching", branching);
    generator.add(Controls.button("New tree", "Make up a tree with a cut-off", this::generate));
    add(new JScrollPane(text), "growx, hmin pref, gapx 12 12, wrap");
    add(message, "growx, gapx 12 12, wrap");
    add(generator, "split, growx, gapleft 12");
    add(convention, "gapright 12, wrap");
    add(view, "grow, hmin 0, wmin 0");

    Timer quiet = new Timer(MILLIS_OF_QUIET, event -> read());
    quiet.setRepeats(false);
    Controls.onEdit(text, quiet::restart);
    branching.addChangeListener(event -> {
      if (TreeReader.isFlat(text.getText())) {
        read();
      }
    });
    read();
  }

  private void generate() {
    int levels = (Integer) depth.getValue();
    int children = (Integer) branching.getValue();
    Convention chosen = convention.value();
    SplittableRandom own = random.split();
    view.focusTab();
    worker.run(
        job -> new Problems(levels, children, chosen, own).next().tree().toString(), text::setText);
  }

  private void read() {
    String typed = text.getText();
    int children = (Integer) branching.getValue();
    Convention chosen = convention.value();
    worker.run(
        job -> {
          Tree tree =
              TreeReader.isFlat(typed) ? TreeReader.read(typed, children) : TreeReader.read(typed);
          return new Exhibit(new Solution(tree, chosen));
        },
        exhibit -> {
          message.say(HINT);
          view.show(exhibit);
        });
  }
}
