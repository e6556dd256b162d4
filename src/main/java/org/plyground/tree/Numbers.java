package org.plyground.tree;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Pattern;

/** Reads numbers as people write them. */
public final class Numbers {
  private static final int LONGEST = 40;
  private static final Pattern DECIMAL =
      Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)(e[+-]?\\d{1,3})?");
  private static final Pattern INFINITE = Pattern.compile("[+-]?((math|np)\\.)?(inf|infinity|∞)");

  private Numbers() {}

  /** The number that a word spells. It is empty for one that a double could take for another. */
  public static OptionalDouble parse(String word) {
    String plain =
        word.replace('−', '-').replace('–', '-').replace('‐', '-').toLowerCase(Locale.ROOT);
    if (plain.length() <= LONGEST && DECIMAL.matcher(plain).matches()) {
      BigDecimal written = new BigDecimal(plain).stripTrailingZeros();
      double value = written.doubleValue();
      MathContext digits = new MathContext(written.precision(), RoundingMode.HALF_UP);
      boolean kept =
          Double.isFinite(value) && new BigDecimal(value, digits).compareTo(written) == 0;
      return kept ? OptionalDouble.of(value) : OptionalDouble.empty();
    }
    if (INFINITE.matcher(plain).matches()) {
      return OptionalDouble.of(
          plain.startsWith("-") ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
    }
    return OptionalDouble.empty();
  }
}
