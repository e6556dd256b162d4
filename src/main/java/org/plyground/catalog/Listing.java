package org.plyground.catalog;

import org.plyground.game.Game;
import org.plyground.search.Evaluation;
import org.plyground.solve.Hints;
import org.plyground.solve.Solver;

/** A game with the knowledge about it that searches may use and learners may not. */
public record Listing(Game game, Evaluation evaluation, Hints hints) {
  public Solver newSolver() {
    return new Solver(hints);
  }
}
