package org.plyground.ui.tree;

import static org.plyground.ui.tree.Widgets.expect;
import static org.plyground.ui.tree.Widgets.find;
import static org.plyground.ui.tree.Widgets.onEventThread;

import java.awt.Component;
import javax.swing.JButton;
import javax.swing.JComboBox;
import javax.swing.JSpinner;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.Position;

/** The views without a display, worked through their controls. */
class TreeViewsTest {
  private static final Listing HEXAPAWN = Games.named("hexapawn");
  private static final Position START = HEXAPAWN.game().rules().start();

  @Test
  void stepsForwardAndBackAndFollowsTheConvention() throws Exception {
    Component view = onEventThread(PaperPanel::new);
    expect(view, "This step", "Press Next");
    press(view, "Next", 10);
    expect(view, "This step", "Cut-off at C: 2 ≤ α 3");
    press(view, "Back", 1);
    expect(view, "This step", "C reads leaf 4 = 2");
    SwingUtilities.invokeAndWait(() -> find(view, "Root", JComboBox.class).setSelectedIndex(1));
    expect(view, "Verdict", "Value 6. Best move: C.");
  }

  @Test
  void readsWhatIsTypedOrSaysWhereItIsWrong() throws Exception {
    Component view = onEventThread(PaperPanel::new);
    SwingUtilities.invokeAndWait(() -> find(view, "Tree", JTextArea.class).setText("[[1,2],[3"));
    expect(view, "Tree status", "Line 1, column 10");
    SwingUtilities.invokeAndWait(() -> find(view, "Tree", JTextArea.class).setText("1 2 7 8"));
    expect(view, "Verdict", "Value 7.");
  }

  @Test
  void rightValuesDoNotPassWithoutTheCutOffs() throws Exception {
    Component view = onEventThread(PaperPanel::new);
    expect(view, "Marking", "Type the value");
    SwingUtilities.invokeAndWait(() -> {
      JTextField field = find(view, "Value", JTextField.class);
      for (String value : new String[] {"3", "<= 2", "2", "3"}) {
        field.setText(value);
        field.postActionEvent();
      }
    });
    expect(view, "Marking", "A cut-off is missing at C");
  }

  @Test
  void showsTheSearchAtTheLastDepthChosen() throws Exception {
    Component view = onEventThread(() -> new SearchPanel(HEXAPAWN, START));
    SwingUtilities.invokeAndWait(() -> {
      find(view, "Depth", JSpinner.class).setValue(7);
      find(view, "Depth", JSpinner.class).setValue(3);
    });
    expect(view, "Comparison", "minimax 42,");
  }

  @Test
  void opensTheProofALevelAtATime() throws Exception {
    Component view =
        onEventThread(() -> new WhyPanel(HEXAPAWN.game(), HEXAPAWN.newSolver(), START));
    expect(view, "Summary", "A win for o in 6 plies");
    for (int level = 1; level < 3; level++) {
      expect(view, "Selected board", "x to move");
      press(view, "Open next level", 1);
    }
    expect(view, "Selected board", "The whole proof is open.");
  }

  private static void press(Component view, String button, int times) throws Exception {
    for (int i = 0; i < times; i++) {
      SwingUtilities.invokeAndWait(() -> find(view, button, JButton.class).doClick(0));
    }
  }
}
