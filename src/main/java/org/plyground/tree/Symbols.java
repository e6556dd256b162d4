package org.plyground.tree;

import java.math.BigDecimal;
import java.math.MathContext;

/** The signs of alpha-beta, as a terminal can show them and as a book prints them. */
public record Symbols(
    String alpha, String beta, String atMost, String atLeast, String minus, String infinity) {
  public static final Symbols ASCII = new Symbols("alpha", "beta", "<=", ">=", "-", "inf");
  public static final Symbols PRINT = new Symbols("α", "β", "≤", "≥", "−", "∞");

  private static final int SURE_DIGITS = 15;

  public String number(double value) {
    if (Double.isInfinite(value)) {
      return (value < 0 ? minus : "+") + infinity;
    }
    return (value < 0 ? minus : "") + decimal(Math.abs(value));
  }

  /** The shortest decimal that stands for a finite value. */
  public static BigDecimal decimal(double value) {
    if (value == (int) value) {
      return BigDecimal.valueOf((int) value);
    }
    BigDecimal decimal = new BigDecimal(value, new MathContext(SURE_DIGITS));
    for (int digits = SURE_DIGITS + 1; decimal.doubleValue() != value; digits++) {
      decimal = new BigDecimal(value, new MathContext(digits));
    }
    decimal = decimal.stripTrailingZeros();
    return decimal.scale() < 0 && decimal.scale() > -SURE_DIGITS ? decimal.setScale(0) : decimal;
  }
}
