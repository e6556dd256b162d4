package org.plyground.game.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyground.game.BadInputException;
import org.plyground.game.UserText;

/**
 * Finds a board's rows and the words for its side to move among titles, labels and rules. A line is
 * skipped only when it cannot be a mistyped row, since a board may take its size from its rows.
 */
final class GridRows {
  private static final Pattern SIDE =
      Pattern.compile("(?i)(?!\\(?[wb][):])\\(?(" + GridLine.SIDE + ")[):]?");
  private static final Pattern WHITE_AND_BLACK = Pattern.compile("(?=.*[wb])[wb._-]{2,}");
  private static final Pattern SLASHED =
      Pattern.compile("(?i)[xopwb._-] ?/ ?[xopwb._-][^/]{0,16}/|^\\W*[xo._-]+/[xo._-]+( [xo])?\\W*$"
          + "|/[xo._-]+/|/[xo._-]*\\.|\\.[xo._-]*/");

  final List<GridLine> rows = new ArrayList<>();
  final Set<String> sides = new TreeSet<>();

  GridRows(String text) {
    List<TextLine> lines = TextLine.of(text);
    if (lines.size() > 1000) {
      throw new BadInputException("expected one board, found " + lines.size() + " lines");
    }
    List<GridLine> drawn = new ArrayList<>();
    for (TextLine line : lines) {
      String rest = takeTurn(line.text());
      if (!isOneLine(rest)) {
        drawn.add(GridLine.of(line, rest));
      } else if (rows.isEmpty()) {
        readOneLine(line, rest);
      } else {
        throw line.error("expected one position, found a second");
      }
    }
    drawn.removeIf(line -> line.letters().isEmpty());
    if (rows.isEmpty()) {
      readDrawn(drawn);
    } else {
      for (GridLine line : drawn) {
        if (!takeSide(line.letters())
            && line.width() > 1
            && !isText(line, rows.get(0).width())) {
          throw line.source()
              .unexpected("only a title or the side to move beside a one-line board");
        }
      }
    }
  }

  static boolean isOneLine(String line) {
    return line.indexOf('/') >= 0
        && (GridLine.consistsOf(line, "xo./ ") || SLASHED.matcher(line).find());
  }

  /** Notes a remark such as "o to move", and returns the rest of the line. */
  private String takeTurn(String line) {
    if (GridLine.consistsOf(line, "xo./ ")) {
      return line;
    }
    Matcher turn = GridLine.TURN.matcher(line);
    return turn.replaceAll(found -> {
      takeSide(found.group(found.group(1) != null ? 1 : 2));
      return " ";
    });
  }

  private boolean takeSide(String word) {
    Matcher side = SIDE.matcher(word);
    if (side.matches()) {
      sides.add(side.group(1).toLowerCase(Locale.ROOT));
    }
    return side.matches();
  }

  private void readOneLine(TextLine line, String text) {
    for (String part : text.split("/", -1)) {
      rows.add(GridLine.of(line, part));
    }
    if (rows.get(rows.size() - 1).letters().isEmpty()) {
      rows.remove(rows.size() - 1);
    }
    int last = rows.size() - 1;
    rows.forEach(GridRows::refuseWhiteAndBlack);
    int width = usualWidth(rows);
    for (int i = 0; i <= last; i++) {
      GridLine row = rows.get(i);
      if (row.width() == 0
          || i > 0 && !row.before().isEmpty()
          || i < last && !row.after().isEmpty()) {
        throw line.error("expected squares of x, o or . in row " + (i + 1) + ", found "
            + UserText.quote(row.letters()));
      }
    }
    rows.set(0, withoutSide(rows.get(0), width, true));
    rows.set(last, withoutSide(rows.get(last), width, false));
    List<String> tail = rows.get(last).after();
    if (tail.size() == 1
        && !tail.get(0).startsWith("(")
        && !takeSide(tail.get(0))
        && tail.get(0).length() == 1) {
      throw line.error("expected x or o as the side to move, found " + UserText.quote(tail.get(0)));
    }
  }

  /** A lone letter that makes a row one square too long is the side to move. */
  private GridLine withoutSide(GridLine row, int width, boolean inFront) {
    int words = row.squares().size();
    if (row.width() == width + 1 && takeSide(row.squares().get(inFront ? 0 : words - 1))) {
      return inFront ? row.withSquares(1, words) : row.withSquares(0, words - 1);
    }
    return row;
  }

  private void readDrawn(List<GridLine> lines) {
    lines.forEach(GridRows::refuseWhiteAndBlack);
    int width = usualWidth(lines);
    lines.removeIf(line -> isRule(line, width));
    int from = 0;
    int to = lines.size();
    while (from < to && isBeside(lines.get(from), width)) {
      from++;
    }
    while (from < to && isBeside(lines.get(to - 1), width)) {
      to--;
    }
    for (GridLine row : lines.subList(from, to)) {
      if (row.width() != width && !row.labels().isEmpty()) {
        throw row.source().unexpected("a row of " + width + " squares of x, o or .");
      }
      rows.add(row.squares().size() == 2 && width > 1 ? withoutSide(row, width, false) : row);
    }
    if (width == 1 && rows.size() > 1) {
      takeSideFromColumn();
    }
  }

  /** On one column a side has one pawn, so its second letter says that it is to move. */
  private void takeSideFromColumn() {
    int last = rows.size() - 1;
    // With the same letter at both ends, the one on that side's far row cannot be the pawn.
    for (int end : rows.get(0).letters().equals("o") ? new int[] {0, last} : new int[] {last, 0}) {
      String letter = rows.get(end).cells();
      if (rows.stream().filter(row -> row.cells().equalsIgnoreCase(letter)).count() == 2
          && takeSide(letter)) {
        rows.remove(end);
        return;
      }
    }
  }

  /** Whether a line above or below the board is no part of it. Notes the side that it may name. */
  private boolean isBeside(GridLine line, int width) {
    if (line.letters().length() > 1 && "hgfedcba".endsWith(line.letters())) {
      throw line.source().unexpected("the files in order, with a on the left");
    }
    return line.width() != width && takeSide(line.letters()) || isText(line, width);
  }

  private static boolean isText(GridLine line, int width) {
    String letters = line.letters();
    if (line.width() == width) {
      // In "Position after ..." and "Lab 3 - x wins" the squares are punctuation or words.
      boolean empty = GridLine.consistsOf(line.cells(), "._-");
      boolean spoken = line.source().text().matches("(?s).*[a-zA-Z0-9]{2} [._-].*");
      return line.source().hasWord() && (width == 1 || empty && spoken);
    }
    long likeSquares = letters.chars().filter(c -> "xo0._-".indexOf(c) >= 0).count();
    boolean mistyped = 2 * likeSquares > letters.length()
        || letters.length() == width && !letters.matches("[a-z0-9():]+")
        || line.labels().stream()
            .anyMatch(word -> word.length() == width && word.matches("(?i)[xo0._-]+\\w?[xo0._-]*"));
    return !mistyped || GridLine.consistsOf(letters, "-") && width > 0;
  }

  /** A line that divides rows or underlines a title, and is too long to be an empty row. */
  private static boolean isRule(GridLine line, int width) {
    String letters = line.letters();
    return GridLine.consistsOf(letters, "-+=")
        && (!GridLine.consistsOf(letters, "-") || letters.length() > width + 1);
  }

  /** The commonest width. Dashes alone may be a rule, so they do not vote. */
  private static int usualWidth(List<GridLine> lines) {
    int[] widths = new int[lines.size()];
    for (int i = 0; i < widths.length; i++) {
      widths[i] =
          GridLine.consistsOf(lines.get(i).cells(), "-") ? 0 : lines.get(i).width();
    }
    int usual = 0;
    int most = 0;
    for (int i = 0; i < widths.length; i++) {
      // A row that ends in a lone letter may be one square shorter than it looks.
      int votes = 0;
      for (int other : widths) {
        votes += other == widths[i] ? 2 : other == widths[i] + 1 ? 1 : 0;
      }
      if (widths[i] > 0 && votes > most) {
        most = votes;
        usual = widths[i];
      }
    }
    return usual;
  }

  private static void refuseWhiteAndBlack(GridLine line) {
    boolean labelled = !line.before().isEmpty() || !line.after().isEmpty();
    if (labelled
        && WHITE_AND_BLACK.matcher(line.letters()).matches()
        && line.labels().stream()
            .anyMatch(word -> word.length() > 1 || line.squares().size() != 1)) {
      throw line.source()
          .error("a board of w and b could face either way; write x for the side that starts on the"
              + " top row and moves down, and o for the other, as in xx./..x/ooo o");
    }
  }
}
