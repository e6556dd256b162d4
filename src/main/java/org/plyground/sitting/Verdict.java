package org.plyground.sitting;

import java.util.Comparator;
import java.util.OptionalInt;
import org.plyground.game.Result;
import org.plyground.solve.Value;

/**
 * What best play brings a side. It is always exact.
 *
 * @param plies the single moves left; empty for a draw, and where the board is too large to count
 */
public record Verdict(Result result, OptionalInt plies) {
  /** From worst to best. */
  static final Comparator<Verdict> MERIT = Comparator.comparing(
      verdict -> new Value(verdict.result(), verdict.plies().orElse(0)));

  static Verdict of(Value value) {
    return new Verdict(
        value.result(),
        value.result() == Result.DRAW ? OptionalInt.empty() : OptionalInt.of(value.plies()));
  }

  /** "W5", "L4" or "D". */
  public String label() {
    return result.name().charAt(0) + (plies.isPresent() ? Integer.toString(plies.getAsInt()) : "");
  }

  /** " in 5", or nothing. */
  String length() {
    return plies.isPresent() ? " in " + plies.getAsInt() : "";
  }
}
