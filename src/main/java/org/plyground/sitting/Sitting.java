package org.plyground.sitting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.plyground.catalog.Listing;
import org.plyground.game.BadInputException;
import org.plyground.game.Decision;
import org.plyground.game.FinishedGame;
import org.plyground.game.Game;
import org.plyground.game.Outcome;
import org.plyground.game.Position;
import org.plyground.game.Side;
import org.plyground.learn.Lesson;
import org.plyground.store.SavedGame;

/**
 * Two players at one board, for game after game. It keeps the line of play and a place in it, so
 * undo, redo and review are all a move of that place. Programs play only at the line's end. One
 * thread owns a sitting, and may hand a {@link Turn} to another.
 */
public final class Sitting {
  private final Listing listing;
  private final Seat[] seats = {Seat.PERSON, Seat.PERSON};

  /** For each side, the first position whose move its present player has yet to learn from. */
  private final int[] since = new int[2];

  private Consumer<List<Lesson>> onLessons = lessons -> {};
  private Line line;
  private int place;
  private @Nullable Turn turn;

  // Kept apart so that a game that is taken back and ended anew counts once.
  private Score earlierGames = Score.NONE;
  private Score thisGame = Score.NONE;

  public Sitting(Listing listing, Seat first, Seat second, Line line) {
    this.listing = listing;
    this.line = line;
    seat(Side.FIRST, first);
    seat(Side.SECOND, second);
    start(line);
  }

  /** Goes on with a saved game. */
  public static Sitting of(SavedGame saved, Roster roster) {
    return new Sitting(
        saved.listing(),
        roster.savedSeat(saved.first(), saved.listing(), Side.FIRST),
        roster.savedSeat(saved.second(), saved.listing(), Side.SECOND),
        Line.of(saved));
  }

  public SavedGame saved() {
    return new SavedGame(
        listing, seats[0].name(), seats[1].name(), line.position(0), line.moves(), line.conceded());
  }

  /** Hears whenever a learner has been taught, even if nothing was new to it. */
  public void onLessons(Consumer<List<Lesson>> listener) {
    onLessons = listener;
  }

  public Listing listing() {
    return listing;
  }

  public Game game() {
    return listing.game();
  }

  public Line line() {
    return line;
  }

  /** How many of the line's moves are on the board. */
  public int place() {
    return place;
  }

  public Position position() {
    return line.position(place);
  }

  public boolean atEnd() {
    return place == line.length();
  }

  /** The outcome, if the board shows the end of a finished game. */
  public Optional<Outcome> outcome() {
    return atEnd() ? line.outcome() : Optional.empty();
  }

  public Score score() {
    return earlierGames.plus(thisGame);
  }

  /** Sets the score to nothing. The result puts it back. */
  public Runnable resetScore() {
    Score before = score();
    List<Seat> players = List.of(seats);
    earlierGames = Score.NONE;
    thisGame = Score.NONE;
    return () -> {
      if (players.equals(List.of(seats))) {
        earlierGames = earlierGames.plus(before);
      } else if (players.equals(List.of(seats[1], seats[0]))) {
        earlierGames = earlierGames.plus(before.swapped());
      }
    };
  }

  public Seat seat(Side side) {
    return seats[side.ordinal()];
  }

  /** Changes a player, also in mid-game. The score starts afresh. */
  public void seat(Side side, Seat seat) {
    seat.require(game(), side);
    seats[side.ordinal()] = seat;
    since[side.ordinal()] = line.length();
    earlierGames = Score.NONE;
    thisGame = Score.NONE;
    turn = null;
  }

  /** Starts a new game with the seats exchanged. */
  public void swapSides() {
    Seat first = seats[1];
    Seat second = seats[0];
    first.require(game(), Side.FIRST);
    second.require(game(), Side.SECOND);
    newGame();
    seats[0] = first;
    seats[1] = second;
    earlierGames = earlierGames.swapped();
  }

  public boolean hasPerson() {
    return seats[0].isPerson() || seats[1].isPerson();
  }

  /** The side of a person who plays against a program. */
  public Optional<Side> you() {
    return seats[0].isPerson() == seats[1].isPerson()
        ? Optional.empty()
        : Optional.of(seats[0].isPerson() ? Side.FIRST : Side.SECOND);
  }

  public void newGame() {
    start(Line.of(game()));
  }

  /**
   * Starts a game whose opening is given. One that is already over is neither scored nor taught.
   */
  public void start(Line opening) {
    earlierGames = score();
    thisGame = Score.NONE;
    line = opening;
    Arrays.fill(since, opening.length());
    goTo(opening.length());
  }

  public void goTo(int played) {
    place = Math.max(0, Math.min(played, line.length()));
    turn = null;
  }

  public boolean canUndo() {
    return undoPlace() >= 0;
  }

  /** Goes back to a person's last turn, or one move if only programs play. */
  public void undo() {
    if (canUndo()) {
      goTo(undoPlace());
    }
  }

  private int undoPlace() {
    int earlier = place - 1;
    while (earlier >= 0 && !stopsAt(earlier)) {
      earlier--;
    }
    return earlier;
  }

  public void redo() {
    int later = place + 1;
    while (later < line.length() && !stopsAt(later)) {
      later++;
    }
    goTo(later);
  }

  private boolean stopsAt(int played) {
    return !hasPerson() || seat(line.position(played).toMove()).isPerson();
  }

  /** Drops the moves after the board's position, so that play goes on from it. */
  public void playFromHere() {
    line = line.prefix(place);
    Arrays.setAll(since, side -> Math.min(since[side], place));
    turn = null;
  }

  public boolean awaitsPerson() {
    return outcome().isEmpty() && seat(position().toMove()).isPerson();
  }

  /** Makes a person's move, or throws {@link BadInputException} to say why not. */
  public void play(String move) {
    if (!awaitsPerson()) {
      throw new BadInputException(
          outcome().isPresent() ? "the game is over" : "it is not your turn");
    }
    int legal = game().notation().parseMove(position(), move);
    playFromHere();
    advance(line.then(legal));
  }

  /** The request for a program's move. It is the same one until something changes. */
  public Optional<Turn> turn() {
    if (turn == null && atEnd() && outcome().isEmpty()) {
      turn = seat(position().toMove())
          .program()
          .map(player -> new Turn(player, position()))
          .orElse(null);
    }
    return Optional.ofNullable(turn);
  }

  /** Carries out a program's decision, unless it comes too late. */
  public void answer(Turn asked, Decision decision) {
    if (!asked.equals(turn)) {
      return;
    }
    if (decision instanceof Decision.Play play) {
      advance(line.then(play.move()));
    } else {
      advance(
          line.concede(decision instanceof Decision.Forfeit fault ? fault.reason() : "resigned"));
    }
  }

  private void advance(Line longer) {
    line = longer;
    goTo(line.length());
    line.outcome()
        .ifPresentOrElse(
            this::finish,
            () -> seat(position().toMove())
                .learner()
                .flatMap(learner -> learner.noticeDeadEnd(line.positions()))
                .ifPresent(lesson -> onLessons.accept(List.of(lesson))));
  }

  private void finish(Outcome outcome) {
    thisGame = Score.NONE.plus(outcome);
    FinishedGame finished = new FinishedGame(line.positions(), line.moves(), outcome);
    List<Lesson> lessons = new ArrayList<>();
    for (Side side : Side.values()) {
      seat(side)
          .learner()
          .ifPresent(
              learner -> lessons.addAll(learner.learn(finished, side, since[side.ordinal()])));
    }
    Arrays.fill(since, line.length());
    if (Arrays.stream(seats).anyMatch(seat -> seat.learner().isPresent())) {
      onLessons.accept(lessons);
    }
  }
}
