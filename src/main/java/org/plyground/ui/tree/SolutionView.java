package org.plyground.ui.tree;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Component;
import java.awt.Window;
import java.awt.event.HierarchyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.function.Consumer;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.plyground.draw.Picture;
import org.plyground.draw.tree.Look;
import org.plyground.draw.tree.TreeFigures;
import org.plyground.game.BadInputException;
import org.plyground.tree.Node;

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
    addMouseListener(new MouseAdapter() {
      @Override
      public void mouseReleased(MouseEvent event) {
        focusTab();
      }
    });
    addHierarchyListener(event -> {
      if ((event.getChangeFlags() & HierarchyEvent.SHOWING_CHANGED) != 0 && isShowing()) {
        focusTab();
      }
    });
  }

  /** Hands the keyboard to the open tab. */
  void focusTab() {
    getSelectedComponent().requestFocusInWindow();
  }

  /** The keyboard passes to the new tree, unless the person has taken it elsewhere. */
  void show(Exhibit next) {
    Window window = SwingUtilities.getWindowAncestor(this);
    Component owner = window == null ? null : window.getMostRecentFocusOwner();
    boolean focused = owner == null || isAncestorOf(owner);
    exhibit = next;
    steps = new StepView(next);
    setComponentAt(0, steps);
    setComponentAt(1, minimax(next));
    setComponentAt(2, new PracticeView(next));
    if (focused) {
      focusTab();
    }
    repaint();
  }

  private static JPanel minimax(Exhibit exhibit) {
    TreePane pane = new TreePane("Minimax tree", exhibit);
    Consumer<Node> open = node -> pane.show(Look.minimax(exhibit.solution()), node, node);
    pane.viewport().onClick(point -> pane.layout().nodeAt(point).ifPresent(open));
    open.accept(exhibit.solution().best().get(0));
    Message verdict = new Message("Verdict", 2, 3);
    verdict.say(exhibit.narrator().verdict() + " Bold branches are each node's best choices."
        + (pane.isFolded() ? " Click a node to open it." : ""));
    JPanel panel = new JPanel(new MigLayout("insets 0 0 8 0, fill", "[grow][]", "[grow][]")) {
      @Override
      public boolean requestFocusInWindow() {
        return pane.viewport().requestFocusInWindow();
      }
    };
    panel.add(pane.viewport(), "grow, span, wrap");
    panel.add(verdict, "growx, gapleft 12");
    panel.add(pane.buttons(), "bottom, gapright 12");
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
