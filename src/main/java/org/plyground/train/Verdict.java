package org.plyground.train;

import java.util.Locale;
import java.util.OptionalLong;
import org.plyground.game.Result;
import org.plyground.game.Side;
import org.plyground.learn.Learner;

/**
 * How a run of training ended.
 *
 * @param boards the size of the whole memory: boards listed, or boxes changed
 * @param gaps unknown if the run was stopped
 */
public record Verdict(
    End end,
    Learner.Kind learner,
    Side side,
    Trainer trainer,
    long games,
    long losses,
    int boards,
    OptionalLong gaps) {
  /** Why it ended. The first three have no gap, and differ in what the game is worth. */
  public enum End {
    ALWAYS_WINS,
    NEVER_LOSES,
    PERFECT_BUT_BEATABLE,
    GAME_LIMIT,
    TRAINER_EXHAUSTED,
    STARVED,
    STOPPED;

    static End proved(Result forLearner) {
      return switch (forLearner) {
        case WIN -> ALWAYS_WINS;
        case DRAW -> NEVER_LOSES;
        case LOSS -> PERFECT_BUT_BEATABLE;
      };
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  public boolean perfect() {
    return gaps.orElse(-1) == 0;
  }

  /** The verdict in plain sentences. */
  public String text() {
    String run = " as %s player after %s, with %s"
        .formatted(side, count(games, "game", "s"), stored(learner, boards));
    String left = run + " and " + count(gaps.orElse(0), "gap", "s") + " left. ";
    return switch (end) {
      case ALWAYS_WINS ->
        "Perfect" + run + ". It wins whatever the " + side.other() + " player does.";
      case NEVER_LOSES -> "Never loses" + run + ". Best play by both sides is a draw.";
      case PERFECT_BUT_BEATABLE ->
        "Perfect" + run + ". The " + side.other() + " player can still force a win.";
      case GAME_LIMIT -> "Not perfect" + left + "It reached the game limit. " + advice();
      case TRAINER_EXHAUSTED ->
        "Not perfect" + left + "The " + (trainer == Trainer.COACH ? "coach" : trainer + " trainer")
            + " can teach it no more" + cause();
      case STARVED ->
        "Not perfect" + left + "Its losses have emptied its first box, so it resigns"
            + " at once and can learn no more. Start afresh against the random trainer, which lets it win.";
      case STOPPED -> "Stopped" + run + ". It keeps what it has learned.";
    };
  }

  private String cause() {
    if (learner == Learner.Kind.MENACE) {
      return ": it no longer loses to that trainer. " + advice();
    }
    return trainer == Trainer.MINIMAX
        ? ": the gaps lie behind moves that it never plays. " + advice()
        : ": the memory rules out a move that does not lose. Start from an empty memory.";
  }

  private String advice() {
    if (learner == Learner.Kind.MENACE) {
      return "MENACE keeps a bad move for as long as it sometimes pays; matchbox with the coach"
          + " never loses.";
    }
    return trainer == Trainer.COACH ? "Train on to close them." : "The coach closes every gap.";
  }

  /** The size of a memory in words. */
  public static String stored(Learner.Kind kind, long size) {
    return kind.hasBoxes() ? count(size, "changed box", "es") : count(size, "board", "s");
  }

  /** A number with its noun, such as "1 box" or "1,166 boxes". */
  public static String count(long number, String noun, String plural) {
    return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : plural);
  }
}
