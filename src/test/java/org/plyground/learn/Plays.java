package org.plyground.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plyground.game.Decision;
import org.plyground.game.FinishedGame;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Player;
import org.plyground.game.Position;
import org.plyground.game.RandomPlayer;
import org.plyground.game.Referee;
import org.plyground.game.Side;

/** Games for tests of learners. */
public final class Plays {
  private Plays() {}

  /** The game of these moves. If the rules have not ended it, the side to move resigns. */
  public static FinishedGame of(Game game, String moveList) {
    List<Position> positions = new ArrayList<>(List.of(game.rules().start()));
    List<Integer> moves = new ArrayList<>();
    Position now = positions.get(0);
    for (String text : moveList.split(" ", -1)) {
      int move = game.notation().parseMove(now, text);
      now = game.rules().after(now, move);
      moves.add(move);
      positions.add(now);
    }
    var resigned = Referee.concession(now.toMove(), new Decision.Resign());
    return new FinishedGame(positions, moves, game.rules().outcome(now).orElse(resigned));
  }

  /** Lets a learner play random opponents, on each side that it can take in turn. */
  public static Learner practise(Learner learner, int games, long seed) {
    Game game = learner.game();
    Player other = new RandomPlayer(game.rules(), new SplittableRandom(seed));
    Referee referee = new Referee(game.rules());
    for (int i = 0; i < games; i++) {
      boolean second = i % 2 == 1 && learner.kind().plays(game, Side.SECOND);
      FinishedGame finished = referee.play(
          game.rules().start(), second ? other : learner, second ? learner : other, Job.NONE);
      learner.learn(finished, second ? Side.SECOND : Side.FIRST);
    }
    return learner;
  }

  public static Set<Entry> entries(Learner learner) {
    return IntStream.range(0, learner.size()).mapToObj(learner::entry).collect(Collectors.toSet());
  }

  /** The move that a player picks, in notation. */
  public static String choice(Game game, Player player, Position position) {
    return game.notation()
        .move(position, ((Decision.Play) player.choose(position, Job.NONE)).move());
  }
}
