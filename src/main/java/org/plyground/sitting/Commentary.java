package org.plyground.sitting;

import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.plyground.game.Outcome;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Side;

/** What is happening at a board, in plain words. */
public record Commentary(Sitting sitting) {

  /** A clause as a sentence of its own. A square's name or a side's letter keeps its case. */
  public static String sentence(String clause) {
    return capital(clause) + (clause.endsWith(".") ? "" : ".");
  }

  static String capital(String text) {
    return text.matches("(?s)([a-z]{2}|a ).*")
        ? text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1)
        : text;
  }

  /** "You", "Rote" or, where that would not tell the players apart, the side's own name. */
  public String name(Side side) {
    return capital(subject(side));
  }

  private String subject(Side side) {
    Seat seat = sitting.seat(side);
    if (isYou(side)) {
      return "you";
    }
    return seat.title().equals(sitting.seat(side.other()).title()) ? sideName(side) : seat.title();
  }

  private boolean isYou(Side side) {
    return sitting.you().equals(Optional.of(side));
  }

  private String sideName(Side side) {
    return sitting.game().notation().side(side);
  }

  /** Who won and why; or else the last move, and whose turn it is. */
  public String status() {
    return sitting
        .outcome()
        .map(this::ending)
        .orElseGet(() -> (lastMove() + " " + prompt()).strip());
  }

  public String ending(Outcome outcome) {
    String why = outcome.why(inReason(Side.FIRST, outcome), inReason(Side.SECOND, outcome));
    return outcome
            .winner()
            .map(side -> name(side) + (isYou(side) ? " win" : " wins"))
            .orElse("A draw")
        + ": " + why + ".";
  }

  /** The winner has just been named. */
  private String inReason(Side side, Outcome outcome) {
    return outcome.resultFor(side) == Result.WIN && !isYou(side) ? "it" : subject(side);
  }

  public String lastMove() {
    int index = sitting.place() - 1;
    if (index < 0) {
      return "";
    }
    Position before = sitting.line().position(index);
    boolean despairs = sitting.atEnd()
        && sitting.outcome().isEmpty()
        && sitting
            .seat(before.toMove())
            .learner()
            .filter(learner -> learner.knowsItIsLost(before))
            .isPresent();
    return name(before.toMove()) + " played " + sitting.line().moveText(index)
        + (despairs ? " and knows that it is lost." : ".");
  }

  public String prompt() {
    Side mover = sitting.position().toMove();
    return isYou(mover) ? "Your move as " + sideName(mover) + "." : name(mover) + " is to move.";
  }

  /** What best play brings, given the verdict on each move. */
  public String outlook(Map<Integer, Verdict> moves) {
    Side mover = sitting.position().toMove();
    Verdict best = Collections.max(moves.values(), Verdict.MERIT);
    return switch (best.result()) {
      case WIN -> name(mover) + " can win" + best.length() + ".";
      case LOSS -> name(mover.other()) + " can win" + best.length() + ".";
      case DRAW -> "Best play draws.";
    };
  }

  /** Where a finished game was decided. */
  public String review(Review review) {
    Line line = review.line();
    if (review.mistake().isPresent()) {
      Review.Mistake mistake = review.mistake().get();
      Position before = line.position(mistake.index());
      boolean win = mistake.missed().result() == Result.WIN;
      return "%s threw away a %s with %s. Better was %s, which %s."
          .formatted(
              name(before.toMove()),
              win ? "win" : "draw",
              line.moveText(mistake.index()),
              line.game().notation().move(before, mistake.better()),
              win ? "wins" + mistake.missed().length() : "draws");
    } else if (!review.complete()) {
      return "No move within the solver's reach threw the result away; the opening is too large to judge.";
    } else if (line.conceded().isPresent()) {
      return "The game was given up before its end.";
    }
    return line.outcome()
        .flatMap(Outcome::winner)
        .map(side -> "No move would have saved " + subject(side.other()) + ": with best play, "
            + sideName(side) + " wins from the start.")
        .orElse("Neither side missed a win.");
  }

  public String score() {
    Score score = sitting.score();
    return name(Side.FIRST) + " " + score.first() + ", " + name(Side.SECOND) + " " + score.second()
        + (score.draws() == 0 ? "" : ", drawn " + score.draws());
  }
}
