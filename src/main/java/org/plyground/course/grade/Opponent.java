package org.plyground.course.grade;

import java.util.Arrays;
import java.util.Locale;
import java.util.random.RandomGenerator;
import org.plyground.course.Contestant;
import org.plyground.game.Decision;
import org.plyground.game.Player;
import org.plyground.game.Position;
import org.plyground.game.RandomPlayer;
import org.plyground.game.Rules;
import org.plyground.solve.PerfectPlayer;
import org.plyground.solve.Solver;

/** The players of red. */
public enum Opponent {
  RANDOM,
  /** At random, but it closes a triangle only when it must. */
  CAREFUL,
  PERFECT;

  private static final Rules RULES = Contestant.GAME.rules();

  Player create(Solver solver, RandomGenerator random) {
    return switch (this) {
      case RANDOM -> new RandomPlayer(RULES, random);
      case CAREFUL ->
        (position, job) -> {
          int[] safe = safeMoves(position);
          int[] moves = safe.length > 0 ? safe : RULES.moves(position);
          return new Decision.Play(moves[random.nextInt(moves.length)]);
        };
      case PERFECT -> new PerfectPlayer(RULES, solver, random);
    };
  }

  static int[] safeMoves(Position position) {
    return Arrays.stream(RULES.moves(position))
        .filter(move -> isSafe(position, move))
        .toArray();
  }

  static boolean isSafe(Position position, int move) {
    return RULES.outcome(RULES.after(position, move)).isEmpty();
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
