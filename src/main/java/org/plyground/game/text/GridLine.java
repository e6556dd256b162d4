package org.plyground.game.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * One line of a drawn board, or one part of a one-line board, cut into its longest run of squares
 * and the labels on either side of that run.
 */
record GridLine(TextLine source, List<String> before, List<String> squares, List<String> after) {
  static final String SIDE = "x|o|first|second|w|b|white|black";

  /** A remark on whose turn it is. One of its two groups holds the side. */
  static final Pattern TURN = Pattern.compile("(?i)\\b(" + SIDE
      + ")(?: player)?(?:'s turn|(?: is)? to (?:move|play)|(?: moves| is)? next"
      + "| (?:moves|plays)(?! \\w))\\b\\.?"
      + "|\\b(?:to move|to play|turn|side|next)(?: ?[:=] ?| is | )(" + SIDE + ")\\b(?![./_-]\\S)");

  private static final String SQUARES = "xoXOpP._-";
  private static final String SEPARATORS = " \t|,;[]{}\"'`";

  static GridLine of(TextLine source, String text) {
    List<String> words = words(text);
    int bestStart = 0;
    int bestEnd = 0;
    int most = 0;
    for (int start = 0, end = 0, count = 0; end < words.size(); end++) {
      if (consistsOf(words.get(end), SQUARES)) {
        count += words.get(end).length();
      } else {
        start = end + 1;
        count = 0;
      }
      if (count > most) {
        most = count;
        bestStart = start;
        bestEnd = end + 1;
      }
    }
    return new GridLine(
        source,
        words.subList(0, bestStart),
        words.subList(bestStart, bestEnd),
        words.subList(bestEnd, words.size()));
  }

  /** A colon or a closing bracket ends a word, and an opening one starts a word. */
  private static List<String> words(String text) {
    List<String> words = new ArrayList<>();
    int start = 0;
    for (int i = 0; i <= text.length(); i++) {
      char c = i < text.length() ? text.charAt(i) : ' ';
      boolean closes = c == ':' || c == ')';
      if (closes || c == '(' || SEPARATORS.indexOf(c) >= 0) {
        int end = closes ? i + 1 : i;
        if (end > start) {
          words.add(text.substring(start, end));
        }
        start = c == '(' ? i : i + 1;
      }
    }
    return words;
  }

  static boolean consistsOf(String text, String characters) {
    for (int i = 0; i < text.length(); i++) {
      if (characters.indexOf(text.charAt(i)) < 0) {
        return false;
      }
    }
    return true;
  }

  /** The squares, a character each. */
  String cells() {
    return squares.size() == 1 ? squares.get(0) : String.join("", squares);
  }

  int width() {
    return cells().length();
  }

  List<String> labels() {
    List<String> labels = new ArrayList<>(before);
    labels.addAll(after);
    return labels;
  }

  /** All that the line says, in lower case and without separators. */
  String letters() {
    return (String.join("", before) + cells() + String.join("", after)).toLowerCase(Locale.ROOT);
  }

  GridLine withSquares(int from, int to) {
    return new GridLine(source, before, squares.subList(from, to), after);
  }
}
