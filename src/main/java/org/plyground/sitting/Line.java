package org.plyground.sitting;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.plyground.game.Decision;
import org.plyground.game.Game;
import org.plyground.game.Layout.Span;
import org.plyground.game.Outcome;
import org.plyground.game.Position;
import org.plyground.game.Referee;
import org.plyground.store.SavedGame;

/**
 * The course of one game, finished or not.
 *
 * @param positions every position in order, one more than there are moves
 * @param conceded how the side to move gave the game up, such as "resigned"
 */
public record Line(
    Game game, List<Position> positions, List<Integer> moves, Optional<String> conceded) {

  public static Line of(Game game) {
    return of(game, game.rules().start(), List.of());
  }

  public static Line of(Game game, Position start, List<Integer> moves) {
    List<Position> positions = new ArrayList<>(List.of(start));
    for (int move : moves) {
      positions.add(game.rules().after(positions.get(positions.size() - 1), move));
    }
    return new Line(game, List.copyOf(positions), List.copyOf(moves), Optional.empty());
  }

  public static Line of(SavedGame saved) {
    Line line = of(saved.listing().game(), saved.start(), saved.moves());
    return saved.conceded().map(line::concede).orElse(line);
  }

  public int length() {
    return moves.size();
  }

  /** The position after a number of moves. */
  public Position position(int played) {
    return positions.get(played);
  }

  public Position last() {
    return position(length());
  }

  /** The move that is made from {@code position(index)}, in the game's notation. */
  public String moveText(int index) {
    return game.notation().move(position(index), moves.get(index));
  }

  public Span span(int index) {
    return game.layout().span(position(index), moves.get(index));
  }

  public Optional<Outcome> outcome() {
    return game.rules()
        .outcome(last())
        .or(() ->
            conceded.map(how -> Referee.concession(last().toMove(), new Decision.Forfeit(how))));
  }

  Line prefix(int played) {
    return of(game, position(0), moves.subList(0, played));
  }

  Line then(int move) {
    List<Integer> longer = new ArrayList<>(moves);
    longer.add(move);
    return of(game, position(0), longer);
  }

  Line concede(String how) {
    return new Line(game, positions, moves, Optional.of(how));
  }
}
