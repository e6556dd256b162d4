package org.plyground.ui.tree;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.plyground.draw.Picture;
import org.plyground.draw.tree.Look;
import org.plyground.draw.tree.TreeFigures;
import org.plyground.game.BadInputException;

/** One tree in three tabs: alpha-beta step by step, the minimax values, and practice. */
final class SolutionView extends JTabbedPane {
  private static final long serialVersionUID = 1;

  private transient @Nullable Exhibit exhibit;
  private @Nullable StepView steps;

  /** The message hears how saving a picture went. */
  SolutionView(Message message) {
    JPanel corner = new JPanel(new MigLayout("insets 0 0 0 12, fill", "[right]"));
    corner.add(new SaveButton(this::figure, message));
    putClientProperty(FlatClientProperties.TABBED_PANE_TRAILING_COMPONENT, corner);
    setName("Views");
    addTab("Alpha-beta, step by step", new JPanel());
    addTab("Minimax values", new JPanel());
    addTab("Practice", new JPanel());
  }

  void show(Exhibit next) {
    exhibit = next;
    steps = new StepView(next);
    setComponentAt(0, steps);
    setComponentAt(1, minimax(next));
    setComponentAt(2, new PracticeView(next));
    repaint();
  }

  private static JPanel minimax(Exhibit exhibit) {
    Viewport viewport = new Viewport("Minimax tree");
    viewport.show(exhibit.pictures(Look.minimax(exhibit.solution())), exhibit.root());
    Message verdict = new Message("Verdict", 2, 3);
    verdict.say(exhibit.narrator().verdict() + " Bold branches are each node's best choices.");
    JPanel panel = new JPanel(new MigLayout("insets 0 0 8 0, fill", "[grow][]", "[grow][]"));
    panel.add(viewport, "grow, span, wrap");
    panel.add(verdict, "growx, gapleft 12");
    panel.add(viewport.zoomButtons(), "bottom, gapright 12");
    return panel;
  }

  /** The present step, the whole solution or the bare problem, as the open tab suggests. */
  private Picture figure() {
    if (exhibit == null || steps == null) {
      throw new BadInputException("there is no tree to save");
    }
    TreeFigures figures = new TreeFigures(exhibit.solution());
    return switch (getSelectedIndex()) {
      case 0 -> figures.step(steps.moment());
      case 1 -> figures.solved();
      default -> figures.unsolved();
    };
  }
}
