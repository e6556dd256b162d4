package org.plyground.sitting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.BadInputException;
import org.plyground.game.Decision;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Layout.Span;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Side;
import org.plyground.learn.Learner;
import org.plyground.solve.Solver;
import org.plyground.store.MemoryFile;
import org.plyground.store.SafeFile;
import org.plyground.store.SavedGame;

class SittingTest {
  private static final Listing HEXAPAWN = Games.named("hexapawn");
  private static final Game GAME = HEXAPAWN.game();

  @TempDir
  Path folder;

  private Sitting against(String opponent, Roster roster) {
    return new Sitting(HEXAPAWN, Seat.PERSON, roster.seat(opponent, HEXAPAWN), Line.of(GAME));
  }

  private Sitting against(String opponent) {
    return against(opponent, new Roster(folder, 1));
  }

  private static void reply(Sitting sitting) {
    sitting.turn().ifPresent(turn -> sitting.answer(turn, turn.think(Job.NONE)));
  }

  /** Plays the moves for whoever is to move, as if the programs had chosen theirs. */
  private static Sitting play(Sitting sitting, String moves) {
    for (String move : moves.split(" ", -1)) {
      if (sitting.awaitsPerson()) {
        sitting.play(move);
      } else {
        int chosen = sitting.game().notation().parseMove(sitting.position(), move);
        sitting.answer(sitting.turn().orElseThrow(), new Decision.Play(chosen));
      }
    }
    return sitting;
  }

  @Test
  void undoAndRedoStopAtThePersonsTurns() {
    Sitting sitting = play(against("random"), "c1c2 b3b2");
    sitting.undo();
    assertThat(sitting.place()).isZero();
    assertThat(sitting.canUndo()).isFalse();
    sitting.redo();
    assertThat(sitting.place()).isEqualTo(2);
    sitting.undo();
    sitting.play("b1b2");
    assertThat(sitting.line().length()).isEqualTo(1);
  }

  @Test
  void anIllegalMoveKeepsTheMovesThatCouldBeRedone() {
    Sitting sitting = play(against("random"), "c1c2 b3b2");
    sitting.undo();
    assertThatThrownBy(() -> sitting.play("a1a3")).isInstanceOf(BadInputException.class);
    assertThat(sitting.line().length()).isEqualTo(2);
  }

  @Test
  void aReplyThatComesAfterAnUndoIsDropped() {
    Sitting sitting = play(against("random"), "a1a2");
    Turn stale = sitting.turn().orElseThrow();
    sitting.undo();
    sitting.play("b1b2");
    sitting.answer(stale, stale.think(Job.NONE));
    assertThat(sitting.line().length()).isEqualTo(1);
  }

  @Test
  void aSentenceStartsWithACapitalUnlessItStartsWithNotation() {
    assertThat(List.of("a pawn moves", "the end.", "x has no pawn", "o won", "a1 is empty"))
        .map(Commentary::sentence)
        .containsExactly("A pawn moves.", "The end.", "x has no pawn.", "o won.", "a1 is empty.");
  }

  @Test
  void theEndingNamesTheWinnerOnce() {
    assertThat(new Commentary(play(against("rote"), "a1a2 b3a2 c1c2 a2a1")).status())
        .isEqualTo("Rote wins: it reached the far row.");
    assertThat(new Commentary(play(against("rote"), "a1a2 c3c2 a2b3")).status())
        .isEqualTo("You win: you reached the far row.");
  }

  @Test
  void aGameCountsOnceAndTheScoreFollowsThePlayers() {
    Sitting sitting = play(against("random"), "c1c2 b3b2 a1a2");
    assertThat(new Commentary(sitting).status()).isEqualTo("You win: Random had no move left.");
    sitting.undo();
    sitting.redo();
    sitting.undo();
    sitting.play("a1a2");
    assertThat(sitting.score()).isEqualTo(new Score(1, 0, 0));
    Runnable restore = sitting.resetScore();
    sitting.swapSides();
    restore.run();
    assertThat(new Commentary(sitting).score()).isEqualTo("Random 0, You 1");
  }

  @Test
  void aLossIsLearnedAndRememberedInTheNextSitting() {
    Roster roster = new Roster(folder, 1);
    play(against("rote", roster), "c1c2 b3b2 a1a2");
    roster.save();
    for (int seed = 0; seed < 20; seed++) {
      Sitting next = play(against("rote", new Roster(folder, seed)), "c1c2");
      reply(next);
      assertThat(next.line().moveText(1)).isNotEqualTo("b3b2");
    }
  }

  @Test
  void aDamagedMemoryIsReportedAndLeftAlone() throws IOException {
    Path file = MemoryFile.usual(folder, GAME, Learner.Kind.ROTE);
    SafeFile.write(file, "not a memory");
    Roster roster = new Roster(folder, 1);
    play(against("rote", roster), "c1c2 b3b2 a1a2");
    roster.save();
    List<String> told = new ArrayList<>();
    roster.onTrouble(told::add);
    assertThat(told).singleElement().asString().contains("not saved");
    assertThat(Files.readString(file)).isEqualTo("not a memory");
  }

  @Test
  void openingASavedGameRunsNobodysCode() {
    SavedGame saved = SavedGame.parse(
        "plyground game 1\ngame: sim\nfirst: course:" + folder + "\nsecond: random");
    Sitting sitting = Sitting.of(saved, new Roster(folder, 1));
    assertThat(sitting.you()).contains(Side.FIRST);
  }

  @ParameterizedTest
  @ValueSource(strings = {"hexapawn", "sim:5", "tictactoe"})
  void noUndoSetUpOrChangeOfPlayerStoresAFalseBoard(String name) {
    Listing listing = Games.named(name);
    Game game = listing.game();
    Roster roster = new Roster(folder, 2);
    Sitting sitting =
        new Sitting(listing, Seat.PERSON, roster.seat("rote", listing), Line.of(game));
    Random random = new Random(3);
    List<String> players = List.of("rote", "rote", "person", "random", "matchbox");
    for (int step = 0; step < 6000; step++) {
      switch (random.nextInt(24)) {
        case 0 -> sitting.undo();
        case 1 -> sitting.redo();
        case 2 -> sitting.swapSides();
        case 3 -> sitting.start(Line.of(game, sitting.position(), List.of()));
        case 4 -> sitting.playFromHere();
        case 5 ->
          sitting.seat(
              Side.values()[random.nextInt(2)],
              roster.seat(players.get(random.nextInt(5)), listing));
        default -> {
          int[] moves = game.rules().moves(sitting.position());
          if (sitting.awaitsPerson()) {
            sitting.play(
                game.notation().move(sitting.position(), moves[random.nextInt(moves.length)]));
          } else {
            reply(sitting);
          }
        }
      }
    }
    Learner rote = roster.seat("rote", listing).learner().orElseThrow();
    Solver solver = listing.newSolver();
    assertThat(rote.size()).isGreaterThan(5);
    for (int i = 0; i < rote.size(); i++) {
      assertThat(solver.result(rote.entry(i).board(), Job.NONE)).isEqualTo(Result.WIN);
    }
  }

  @Test
  void theReviewNamesTheMoveThatLostAndABetterOne() {
    Sitting sitting = play(against("random"), "c1c2 b3b2 a1a2");
    assertThat(review(sitting))
        .startsWith("Random threw away a win with b3b2. Better was b3c2, which wins in ");
  }

  @Test
  void theReviewBlamesNoMoveInAGameThatWasLostFromTheStart() {
    Sitting sitting = against("perfect");
    while (sitting.outcome().isEmpty()) {
      sitting.play(
          GAME.notation().move(sitting.position(), GAME.rules().moves(sitting.position())[0]));
      reply(sitting);
    }
    assertThat(review(sitting)).startsWith("No move would have saved you");
  }

  private static String review(Sitting sitting) {
    return new Commentary(sitting)
        .review(Review.of(sitting.line(), new Analysis(HEXAPAWN), Job.NONE));
  }

  @Test
  void hintsCountTheMoveItself() {
    Sitting sitting = play(against("random"), "c1c2 b3b2");
    Map<Integer, Verdict> hints = new Analysis(HEXAPAWN).moves(sitting.position(), Job.NONE);
    assertThat(hints.get(GAME.notation().parseMove(sitting.position(), "a1a2")).label())
        .isEqualTo("W1");
    assertThat(new Commentary(sitting).outlook(hints)).isEqualTo("You can win in 1.");
  }

  @Test
  void simKnowsTheLinesThatCloseATriangleForEitherColour() {
    Game sim = Games.named("sim").game();
    Position position = sim.notation().parsePosition("0-1,0-2/3-4,4-5");
    assertThat(sim.layout().fatal(position, Side.FIRST)).containsExactly(new Span(1, 2));
    assertThat(sim.layout().fatal(position, Side.SECOND)).containsExactly(new Span(3, 5));
  }
}
