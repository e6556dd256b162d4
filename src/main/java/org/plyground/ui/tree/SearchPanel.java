package org.plyground.ui.tree;

import javax.swing.JCheckBox;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import net.miginfocom.swing.MigLayout;
import org.plyground.catalog.Listing;
import org.plyground.game.Position;
import org.plyground.tree.Convention;
import org.plyground.tree.GameSearch;
import org.plyground.ui.parts.Worker;

/** The search of a real position to a chosen depth, and what pruning and ordering save. */
final class SearchPanel extends JPanel {
  private static final long serialVersionUID = 1;

  private record Found(GameSearch search, Exhibit exhibit) {}

  private final transient Listing listing;
  private final transient Position position;
  private final JSpinner depth = new JSpinner(new SpinnerNumberModel(2, 1, 99, 1));
  private final JCheckBox ordered = new JCheckBox("Promising moves first");
  private final ConventionBar convention = new ConventionBar(this::search);
  private final Message comparison = new Message("Comparison", 1, 1);
  private final Message legend = new Message("Legend", 1, 0);
  private final SolutionView view = new SolutionView(legend);
  private final transient Worker worker = new Worker(comparison::refuse);

  SearchPanel(Listing listing, Position position) {
    super(new MigLayout("insets 10 0 0 0, fill", "[grow]", "[][]2[]4[grow]"));
    this.listing = listing;
    this.position = position;
    JPanel bar = new JPanel(new MigLayout("insets 0"));
    Controls.labelled(bar, "Depth", depth);
    bar.add(ordered, "gapleft 8");
    add(bar, "split, growx, gapleft 12");
    add(convention, "gapright 12, wrap");
    add(comparison, "growx, gapx 12 12, wrap");
    add(legend, "growx, gapx 12 12, wrap");
    add(view, "grow, hmin 0, wmin 0");
    depth.addChangeListener(event -> search());
    ordered.addActionListener(event -> search());
    search();
  }

  private void search() {
    int plies = (Integer) depth.getValue();
    boolean inOrder = ordered.isSelected();
    Convention chosen = convention.value();
    comparison.say("Searching…");
    worker.run(
        job -> {
          GameSearch search =
              new GameSearch(listing.game(), listing.evaluation(), position, plies, chosen);
          job.check();
          return new Found(search, new Exhibit(search.solution(inOrder)));
        },
        found -> {
          comparison.say(found.search().comparison());
          legend.say(found.exhibit().narrator().legend());
          view.show(found.exhibit());
        });
  }
}
