package org.plyground.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The bare loop that plays one game between two programs. One thread at a time may use it. */
public final class Referee {
  private final Rules rules;
  private final Children children = new Children();

  public Referee(Rules rules) {
    this.rules = rules;
  }

  public FinishedGame play(Position start, Player first, Player second, Job job) {
    List<Position> positions = new ArrayList<>(Children.MOST / 2);
    List<Integer> moves = new ArrayList<>(Children.MOST / 2);
    Position position = start;
    while (true) {
      job.check();
      positions.add(position);
      Side mover = position.toMove();
      rules.expand(position.a(), position.b(), children);
      if (children.count == 0) {
        Outcome outcome = rules.ending(position.a(), position.b()).outcome(mover);
        return new FinishedGame(positions, moves, outcome);
      }
      Decision decision = (mover == Side.FIRST ? first : second).choose(position, job);
      if (!(decision instanceof Decision.Play play)) {
        return new FinishedGame(positions, moves, concession(mover, decision));
      }
      moves.add(play.move());
      position = children.position(indexOf(play.move()), mover);
    }
  }

  /** The outcome when a side resigns or forfeits. */
  public static Outcome concession(Side loser, Decision decision) {
    String what = decision instanceof Decision.Forfeit forfeit ? forfeit.reason() : "resigned";
    return new Outcome(Optional.of(loser.other()), "{loser} " + what);
  }

  private int indexOf(int move) {
    for (int i = 0; i < children.count; i++) {
      if (children.move[i] == move) {
        return i;
      }
    }
    throw new IllegalStateException("a player chose the illegal move " + move);
  }
}
