package org.plyground.ui.tree;

import java.awt.geom.Point2D;
import java.util.Optional;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JPanel;
import javax.swing.JTextField;
import net.miginfocom.swing.MigLayout;
import org.plyground.draw.tree.Look;
import org.plyground.draw.tree.Look.Edge;
import org.plyground.draw.tree.Look.Tone;
import org.plyground.tree.Attempt;
import org.plyground.tree.Marker.Mistake;
import org.plyground.tree.Node;
import org.plyground.tree.Symbols;
import org.plyground.tree.Tree;

/** The person fills in values and marks cut branches, and is told the first mistake. */
final class PracticeView extends JPanel {
  private static final long serialVersionUID = 1;
  private static final int LONGEST_SHOWN = 10;

  private final transient Exhibit exhibit;
  private final transient Tree tree;
  private final transient TreePane pane;
  private final Message message = new Message("Marking", 2, 3);
  private final JComboBox<String> task = new JComboBox<>(new String[] {"Alpha-beta", "Minimax"});
  private final JTextField value = new JTextField(6);
  private final JCheckBox cut = new JCheckBox("Branch cut");
  private transient Attempt attempt;
  private transient Node selected;
  private boolean wrong;

  PracticeView(Exhibit exhibit) {
    super(new MigLayout("insets 0 0 8 0, fill", "[grow]", "[grow][][]"));
    this.exhibit = exhibit;
    pane = new TreePane("Practice tree", exhibit);
    tree = exhibit.solution().tree();
    attempt = new Attempt(exhibit.solution());
    selected = attempt.firstToFill();
    JPanel bar = new JPanel(new MigLayout("insets 0"));
    Controls.labelled(bar, "Task", task);
    Controls.labelled(bar, "Value", value);
    bar.add(cut);
    bar.add(Controls.button("Check", "Find the first mistake", this::check), "gapleft 8");
    bar.add(Controls.button("Clear", "Start again", this::clear));
    add(pane.viewport(), "grow, wrap");
    add(message, "growx, gapx 12 12, wrap");
    add(bar, "split, growx, gapleft 12");
    add(pane.buttons(), "gapright 12");
    task.addActionListener(event -> clear());
    cut.setMnemonic('C');
    cut.setToolTipText("The branch above the selected node is never followed");
    cut.addActionListener(event -> toggleCut(selected));
    value.setToolTipText("Enter goes to the next node; Up and Down also visit the leaves");
    value.addActionListener(event -> enter());
    Controls.onEdit(value, this::typed);
    Controls.key(this, "UP", () -> select(attempt.step(selected, -1)));
    Controls.key(this, "DOWN", () -> select(attempt.step(selected, 1)));
    pane.viewport().onClick(this::click);
    clear();
  }

  @Override
  public boolean requestFocusInWindow() {
    return value.requestFocusInWindow();
  }

  private boolean alphaBeta() {
    return task.getSelectedIndex() == 0;
  }

  private void clear() {
    attempt = new Attempt(exhibit.solution());
    select(attempt.firstToFill());
  }

  private void click(Point2D point) {
    Optional<Node> node = pane.layout().nodeAt(point);
    if (node.isPresent() && !node.get().isLeaf()) {
      select(node.get());
    } else if (alphaBeta()) {
      node.or(() -> pane.layout().branchAt(point)).ifPresent(this::toggleCut);
    }
    value.requestFocusInWindow();
  }

  private void toggleCut(Node node) {
    attempt.toggleCut(node);
    showSelection();
  }

  private void typed() {
    if (!value.getText().strip().equals(attempt.written(selected))) {
      attempt.write(selected, value.getText());
      instruct();
    }
  }

  private void enter() {
    if (selected.equals(tree.root())) {
      check();
    } else {
      select(attempt.nextToFill(selected));
    }
  }

  private void select(Node node) {
    String text = attempt.written(node);
    selected = node;
    value.setText(text);
    value.selectAll();
    showSelection();
    pane.show(this::look, node, node.isLeaf() ? node : node.children().get(0));
  }

  private void showSelection() {
    value.setEditable(!selected.isLeaf());
    value.getAccessibleContext().setAccessibleName("Value of " + tree.title(selected));
    cut.setEnabled(alphaBeta() && !selected.equals(tree.root()));
    cut.setSelected(attempt.isCut(selected));
    instruct();
  }

  private void instruct() {
    wrong = false;
    message.say(
        alphaBeta()
            ? "Type the value that each node returns, such as 3 or <= 2, and press Enter. Click a"
                + " branch or a leaf to mark it as cut. Then press Check."
            : "Type each node's minimax value and press Enter. Then press Check.");
    pane.viewport().repaint();
  }

  private void check() {
    Optional<Mistake> mistake = attempt.check(alphaBeta(), Symbols.PRINT);
    if (mistake.isPresent()) {
      select(mistake.get().node());
      wrong = true;
      value.requestFocusInWindow();
      message.warn(mistake.get().why());
    } else {
      String more = alphaBeta() ? " " + exhibit.narrator().savings() : "";
      message.say("All correct. " + exhibit.narrator().verdict() + more);
    }
  }

  private Look look(Node node) {
    String text = node.isLeaf()
        ? tree.text(node.value(), Symbols.PRINT)
        : attempt.written(node).replace("<=", "≤").replace(">=", "≥").replace('-', '−');
    boolean skipped = attempt.isSkipped(node);
    Tone marked = wrong ? Tone.WRONG : Tone.PRESENT;
    return new Look(
        text.substring(0, Math.min(text.length(), node.isLeaf() ? text.length() : LONGEST_SHOWN)),
        "",
        node.equals(selected) ? marked : skipped ? Tone.SKIPPED : Tone.PLAIN,
        attempt.isCut(node) ? Edge.CUT : skipped ? Edge.SKIPPED : Edge.PLAIN);
  }
}
