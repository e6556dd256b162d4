package org.plyground.game;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;

/** Damages good text at random. A reader may refuse the result, but may throw nothing else. */
public final class Fuzz {
  private static final List<String> PIECES = List.of(
      "x",
      "o",
      ".",
      "/",
      "//",
      "-",
      "_",
      " ",
      "\n",
      "\r\n",
      "\t",
      "P",
      "p",
      "W",
      "b",
      "0",
      "1",
      "-1",
      "9",
      "99999999999",
      ",",
      ":",
      "(",
      ")",
      "[",
      "]",
      "#",
      "|",
      "=",
      "red",
      "blue:",
      "o to move",
      "title",
      "\0",
      "\u2212",
      "\u0130",
      "\u0663",
      "\ud83d",
      "$1",
      "\\");

  private final SplittableRandom random;

  public Fuzz(long seed) {
    random = new SplittableRandom(seed);
  }

  public void read(String good, Consumer<String> reader) {
    StringBuilder text = new StringBuilder(good);
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int from = random.nextInt(text.length() + 1);
      int length = random.nextInt(random.nextInt(8) == 0 ? text.length() + 1 : 2);
      String piece = random.nextInt(4) == 0 ? "" : PIECES.get(random.nextInt(PIECES.size()));
      text.replace(from, from + length, piece);
    }
    try {
      reader.accept(text.toString());
    } catch (RuntimeException | AssertionError e) {
      if (!(e instanceof BadInputException)) {
        throw new AssertionError("reading [" + text + "]", e);
      }
    }
  }
}
