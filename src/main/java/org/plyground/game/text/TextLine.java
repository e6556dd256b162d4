package org.plyground.game.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.plyground.game.BadInputException;
import org.plyground.game.UserText;

/**
 * A line that says something, without its comment and without a word processor's typography.
 *
 * @param number counted from 1; 0 when the text has no other line, so that messages leave it out
 */
public record TextLine(int number, String text) {
  public static final int LONGEST = 2000;
  public static final int MOST_LINES = 1_000_000;

  private static final Pattern COMMENT = Pattern.compile("(?:^|\\s)#(?=[\\s#]|$|\\w\\w).*");
  private static final Pattern WORD = Pattern.compile("(?i)(?![xopwb]+\\b)\\b[a-z]{3,}");

  /** The lines that are neither blank nor a comment. */
  public static List<TextLine> of(String text) {
    List<String> all = text.lines().limit(MOST_LINES + 1).toList();
    if (all.size() > MOST_LINES) {
      throw new BadInputException("expected at most 1,000,000 lines, found more");
    }
    List<TextLine> lines = new ArrayList<>();
    for (int i = 0; i < all.size(); i++) {
      String line = plain(all.get(i));
      int number = all.size() == 1 ? 0 : i + 1;
      if (line.length() > LONGEST) {
        throw new TextLine(number, line).unexpected("at most " + LONGEST + " characters a line");
      }
      line = line.indexOf('#') < 0 ? line : COMMENT.matcher(line).replaceFirst("");
      if (!line.isBlank()) {
        lines.add(new TextLine(number, line));
      }
    }
    return lines;
  }

  /** The text as it was typed, before an editor made its dashes, dots and spaces prettier. */
  public static String plain(String text) {
    StringBuilder plain = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      switch (c) {
        case '\u2010', '\u2011', '\u2012', '\u2013', '\u2014', '\u2212' -> plain.append('-');
        case '\u2018', '\u2019' -> plain.append('\'');
        case '\u201c', '\u201d' -> plain.append('"');
        case '\u00b7', '\u2022' -> plain.append('.');
        case '\u2026' -> plain.append("...");
        case '\u00d7' -> plain.append('x');
        case '\u200b', '\ufeff' -> {}
        default -> plain.append(Character.isSpaceChar(c) ? ' ' : c);
      }
    }
    return plain.toString();
  }

  /** Whether the line holds a word, as a title does and a row of squares does not. */
  public boolean hasWord() {
    return WORD.matcher(text).find();
  }

  public BadInputException unexpected(String expected) {
    return error("expected " + expected + ", found " + UserText.quote(text.strip()));
  }

  public BadInputException error(String message) {
    return new BadInputException(number == 0 ? message : "line " + number + ": " + message);
  }
}
