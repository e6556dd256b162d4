package org.plyground.ui.learning;

import java.util.List;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.plyground.draw.CurveChart;
import org.plyground.learn.Learner;
import org.plyground.train.Curve;
import org.plyground.ui.theme.Theme;

/** What the panel has to show: the chart, the verdict or another message, and the last lesson. */
@SuppressWarnings("serial")
final class Progress extends JPanel {
  private final Figure chart = new Figure(200, 124);
  private final Paragraph message = new Paragraph();
  private final Figure board = new Figure(104, 104);
  private final Paragraph caption = new Paragraph();
  private Runnable redrawChart = () -> {};

  Progress() {
    super(new MigLayout("insets 0, hidemode 3, fillx", "[][grow]"));
    add(chart, "span, growx, wrap");
    add(message, "span, growx, wmin 10, wrap");
    add(board);
    add(caption, "growx, wmin 10, pushx");
  }

  void plot(Learner learner, List<Curve.Point> points) {
    String stored = learner.kind().hasBoxes() ? "Boxes" : "Boards";
    redrawChart = () -> {
      chart.draw(
          "Chart of losses, boards and gaps",
          (g, box) -> new CurveChart(
                  points, stored, Theme.palette(), box.getWidth(), box.getHeight())
              .paint(g));
      chart.setVisible(!points.isEmpty());
    };
    redrawChart.run();
  }

  void say(String text) {
    message.say(text);
  }

  void illustrate(Learner learner, TrainingRun.@Nullable Scene scene) {
    caption.say(scene == null ? "" : scene.caption());
    if (scene == null) {
      board.setVisible(false);
    } else {
      board.draw(
          learner.game().notation().position(scene.board()),
          (g, box) -> Theme.board(learner.game().layout(), box).paint(g, scene.board()));
    }
  }

  /** Shows nothing. The result brings the chart and the message back. */
  Runnable clear() {
    Runnable oldChart = redrawChart;
    String oldMessage = message.getText();
    redrawChart = () -> chart.setVisible(false);
    redrawChart.run();
    board.setVisible(false);
    caption.say("");
    say("");
    return () -> {
      redrawChart = oldChart;
      redrawChart.run();
      say(oldMessage);
    };
  }
}
