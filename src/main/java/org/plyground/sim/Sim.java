package org.plyground.sim;

import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.search.Evaluation;
import org.plyground.solve.Hints;

/** Sim on a number of dots. */
public record Sim(int dots) {
  public static final int LEAST_DOTS = 3;
  public static final int USUAL_DOTS = 6;
  public static final int MOST_DOTS = Lines.MOST_DOTS;

  private static final String HOW_TO_PLAY = "Take turns to join two dots with a line. Red moves"
      + " first. You lose when three of your own lines form a triangle with a dot at each corner.";

  public Sim {
    if (dots < LEAST_DOTS || dots > MOST_DOTS) {
      throw new BadInputException("expected 3 to 10 dots, found " + dots);
    }
  }

  public Game game() {
    SimRules rules = new SimRules(dots);
    SimLayout layout = new SimLayout(dots);
    String title = dots == USUAL_DOTS ? "Sim" : "Sim on " + dots + " dots";
    return new Game(
        "sim:" + dots, title, HOW_TO_PLAY, rules, new SimNotation(rules, layout), layout);
  }

  public Evaluation evaluation() {
    return new SimEvaluation(new SimRules(dots));
  }

  public Hints hints() {
    return new SimHints(new SimRules(dots));
  }
}
