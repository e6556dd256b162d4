package org.plyground.course.grade;

import static org.plyground.course.Contestant.GAME;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.plyground.game.FinishedGame;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Side;
import org.plyground.solve.Solver;

/**
 * How well a Player did as blue.
 *
 * @param planned how many games there would be with time for all
 */
public record Strength(List<Bout> bouts, int planned, Duration slowestMove) {
  /**
   * One game, as the solver sees it.
   *
   * @param moves as {@code play --after} reads them
   * @param chances blue's moves in positions that it could win
   * @param blunders those that threw the win away, each with a better one
   * @param needlessTriangle whether blue closed a triangle while a safe line was free
   */
  public record Bout(
      Opponent opponent,
      boolean won,
      boolean forfeited,
      String moves,
      int chances,
      List<String> blunders,
      boolean needlessTriangle) {

    static Bout of(Opponent opponent, FinishedGame game, Solver solver, Job job) {
      List<Position> positions = game.positions();
      int length = game.moves().size();
      List<Integer> chances = IntStream.range(0, length)
          .filter(i -> i % 2 == 1 && solver.result(positions.get(i), job) == Result.WIN)
          .boxed()
          .toList();
      List<String> blunders = chances.stream()
          .filter(i -> solver.result(positions.get(i + 1), job) == Result.WIN)
          .map(i -> "move " + (i + 1) + ", " + move(game, i) + ", threw the win away; "
              + GAME.notation()
                  .move(positions.get(i), solver.best(positions.get(i), job).move())
              + " keeps it")
          .toList();
      boolean won = game.outcome().resultFor(Side.SECOND) == Result.WIN;
      boolean forfeited = GAME.rules().outcome(game.last()).isEmpty();
      return new Bout(
          opponent,
          won,
          forfeited,
          IntStream.range(0, length).mapToObj(i -> move(game, i)).collect(Collectors.joining(" ")),
          chances.size(),
          blunders,
          !won && !forfeited && Opponent.safeMoves(positions.get(length - 1)).length > 0);
    }

    private static String move(FinishedGame game, int index) {
      return GAME.notation().move(game.positions().get(index), game.moves().get(index));
    }
  }

  public long games(Opponent opponent) {
    return bouts.stream().filter(bout -> bout.opponent() == opponent).count();
  }

  public long wins(Opponent opponent) {
    return bouts.stream()
        .filter(bout -> bout.opponent() == opponent && bout.won())
        .count();
  }

  public long wins() {
    return bouts.stream().filter(Bout::won).count();
  }

  public long forfeits() {
    return bouts.stream().filter(Bout::forfeited).count();
  }

  public int chances() {
    return bouts.stream().mapToInt(Bout::chances).sum();
  }

  public int blunders() {
    return bouts.stream().mapToInt(bout -> bout.blunders().size()).sum();
  }

  public long needlessTriangles() {
    return bouts.stream().filter(Bout::needlessTriangle).count();
  }

  /** One that was played to its end, if there is such a one. */
  public Optional<Bout> lostGame() {
    List<Bout> lost = bouts.stream().filter(bout -> !bout.won()).toList();
    return lost.stream()
        .filter(bout -> !bout.forfeited())
        .findFirst()
        .or(() -> lost.stream().findFirst());
  }
}
