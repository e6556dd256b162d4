package org.plyground.report;

import java.util.Locale;
import java.util.stream.LongStream;

/** The median and range of some measurements. Of two middle values, the lower is the median. */
public record Spread(long median, long least, long most) {
  static Spread of(LongStream values) {
    long[] sorted = values.sorted().toArray();
    return new Spread(sorted[(sorted.length - 1) / 2], sorted[0], sorted[sorted.length - 1]);
  }

  @Override
  public String toString() {
    String range = least == most ? "" : String.format(Locale.ROOT, " (%,d-%,d)", least, most);
    return String.format(Locale.ROOT, "%,d%s", median, range);
  }
}
