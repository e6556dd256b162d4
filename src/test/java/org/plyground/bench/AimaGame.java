package org.plyground.bench;

import aima.core.search.adversarial.Game;
import java.util.ArrayList;
import java.util.List;
import org.plyground.catalog.Listing;
import org.plyground.game.Children;
import org.plyground.game.Position;
import org.plyground.game.Rules;
import org.plyground.game.Side;
import org.plyground.search.Scores;

/**
 * A game for aima-core, on Plyground's own move generator and evaluation, so that only the searches
 * differ. An action is the state that it leads to.
 */
final class AimaGame implements Game<AimaGame.State, AimaGame.State, Side> {
  record State(Position position, int ply) {}

  private final Rules rules;
  private final Scores scores;
  private final Position start;
  private final int depth;
  private final boolean resultOnly;
  private final Children children = new Children();

  /** With {@code resultOnly} every win is worth 1, which lets the search stop at the first. */
  AimaGame(Listing listing, Position start, int depth, boolean resultOnly) {
    rules = listing.game().rules();
    scores = new Scores(rules, listing.evaluation());
    this.start = start;
    this.depth = depth;
    this.resultOnly = resultOnly;
  }

  @Override
  public State getInitialState() {
    return new State(start, 0);
  }

  @Override
  public Side[] getPlayers() {
    return Side.values();
  }

  @Override
  public Side getPlayer(State state) {
    return state.position().toMove();
  }

  @Override
  public List<State> getActions(State state) {
    rules.expand(state.position().a(), state.position().b(), children);
    List<State> next = new ArrayList<>(children.count);
    for (int i = 0; i < children.count; i++) {
      next.add(new State(children.position(i, getPlayer(state)), state.ply() + 1));
    }
    return next;
  }

  @Override
  public State getResult(State state, State action) {
    return action;
  }

  @Override
  public boolean isTerminal(State state) {
    return state.ply() == depth
        || rules.over(state.position().a(), state.position().b());
  }

  @Override
  public double getUtility(State state, Side player) {
    int score = scores.score(state.position().a(), state.position().b(), state.ply());
    int own = getPlayer(state) == player ? score : -score;
    return resultOnly ? Integer.signum(own) : own;
  }
}
