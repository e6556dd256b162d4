package org.plyground.ui.tree;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.Window;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.WindowConstants;
import org.plyground.catalog.Listing;
import org.plyground.game.Position;
import org.plyground.solve.Solver;

/** Opens each view of a tree in a window of its own, so that play can go on beside it. */
public final class TreeWindows {
  private TreeWindows() {}

  public static JFrame paperTrees(Component parent) {
    return open(parent, "Minimax and alpha-beta", new PaperPanel());
  }

  public static JFrame search(Component parent, Listing listing, Position position) {
    return open(
        parent, "The search" + where(listing, position), new SearchPanel(listing, position));
  }

  public static JFrame why(Component parent, Listing listing, Solver solver, Position position) {
    return open(
        parent, "Why?" + where(listing, position), new WhyPanel(listing.game(), solver, position));
  }

  private static String where(Listing listing, Position position) {
    return " – " + listing.game().title() + ", " + listing.game().notation().position(position);
  }

  private static JFrame open(Component parent, String title, JPanel content) {
    JFrame frame = new JFrame(title);
    Window owner =
        parent instanceof Window window ? window : SwingUtilities.getWindowAncestor(parent);
    if (owner != null) {
      frame.setIconImages(owner.getIconImages());
    }
    frame.setContentPane(content);
    frame.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
    Controls.key(content, "ESCAPE", frame::dispose);
    Rectangle screen = GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    frame.setMinimumSize(within(screen, 780, 480));
    frame.setSize(within(screen, 1120, 780));
    frame.setLocationRelativeTo(owner);
    frame.setVisible(true);
    return frame;
  }

  /** A size that grows with the text, as far as the screen allows. */
  private static Dimension within(Rectangle screen, int width, int height) {
    return new Dimension(
        Math.min(UIScale.scale(width), screen.width),
        Math.min(UIScale.scale(height), screen.height));
  }
}
