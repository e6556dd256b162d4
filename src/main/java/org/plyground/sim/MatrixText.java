package org.plyground.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.plyground.game.BadInputException;
import org.plyground.game.Layout.Mark;
import org.plyground.game.Layout.Span;
import org.plyground.game.Side;
import org.plyground.game.text.TextLine;

/**
 * Reads an adjacency matrix: 1 or R for red, -1 or B for blue, and 0 or a dot for no line. Under a
 * header of dot numbers an entry may be left blank, as the homework's {@code printEdges} does.
 */
final class MatrixText {
  private static final Pattern ENTRY = Pattern.compile("[^\\s,;|\\[\\]{}\"]+");
  private static final Pattern LABEL = Pattern.compile("\\([^()]*\\)\\s*$");

  private final int dots;
  private final List<int[]> rows = new ArrayList<>();
  private List<MatchResult> header = List.of();

  private MatrixText(int dots) {
    this.dots = dots;
  }

  static List<Mark> read(List<TextLine> lines, int dots) {
    MatrixText matrix = new MatrixText(dots);
    for (TextLine line : lines) {
      // A program prints a whole matrix on one line as [[0, 1], [1, 0]].
      for (String part : line.text().split("(?<=[\\]}]),?\\s?(?=[\\[{])", -1)) {
        matrix.add(line, expandTabs(LABEL.matcher(part).replaceFirst("")));
      }
    }
    return matrix.marks();
  }

  private static String expandTabs(String text) {
    StringBuilder wide = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      wide.append(text.charAt(i) == '\t' ? " ".repeat(8 - wide.length() % 8) : text.charAt(i));
    }
    return wide.toString();
  }

  private void add(TextLine line, String text) {
    String squares = text.substring(text.indexOf('=') + 1);
    List<MatchResult> entries = ENTRY.matcher(squares).results().toList();
    if (entries.isEmpty()
        || new TextLine(0, squares).hasWord()
        || text.matches("[\\s=+|-]*[=+]?--[=+|-]*\\s*|\\s*=+\\s*")) {
      return;
    }
    if (rows.isEmpty() && isHeader(entries)) {
      header = entries;
      return;
    }
    String first = entries.get(0).group();
    boolean labelled = first.endsWith(":")
        || first.equals(Integer.toString(rows.size()))
            && entries.size() == dots + 1
            && !header.isEmpty();
    entries = entries.subList(labelled ? 1 : 0, entries.size());
    boolean sparse = labelled && !header.isEmpty() && entries.size() < dots;
    if (entries.size() != dots && !sparse) {
      throw line.unexpected("a position such as 0-1,2-3/1-2, or a matrix row of " + dots
          + " entries (sim:N has N dots)");
    }
    int[] row = new int[dots];
    for (int i = 0; i < entries.size(); i++) {
      int column = sparse ? columnOver(entries.get(i), line) : i;
      row[column] = colour(entries.get(i).group(), line);
    }
    rows.add(row);
  }

  private boolean isHeader(List<MatchResult> entries) {
    for (int i = 0; i < entries.size(); i++) {
      if (!entries.get(i).group().equals(Integer.toString(i))) {
        return false;
      }
    }
    return entries.size() == dots;
  }

  private int columnOver(MatchResult entry, TextLine line) {
    for (int column = 0; column < dots; column++) {
      int place = header.get(column).start();
      if (entry.start() <= place && place < entry.end()) {
        return column;
      }
    }
    throw line.unexpected("each entry under its dot's number, or a 0 for each missing line");
  }

  private static int colour(String entry, TextLine line) {
    return switch (entry.toLowerCase(Locale.ROOT)) {
      case "1", "+1", "r" -> 1;
      case "-1", "b" -> -1;
      case "0", ".", "-", "_", "\\" -> 0;
      default -> throw line.unexpected("entries of 0, 1 (red) and -1 (blue)");
    };
  }

  private List<Mark> marks() {
    if (rows.size() != dots) {
      throw new BadInputException("expected a position such as 0-1,2-3/1-2, or a matrix of " + dots
          + " rows, found " + rows.size() + " rows");
    }
    List<Mark> marks = new ArrayList<>();
    for (int u = 0; u < dots; u++) {
      if (rows.get(u)[u] != 0) {
        throw new BadInputException("the matrix joins dot " + u + " to itself");
      }
      for (int v = u + 1; v < dots; v++) {
        int colour = rows.get(u)[v];
        if (colour != rows.get(v)[u]) {
          throw new BadInputException("expected the same entry for %s-%s and %s-%s, found %s and %s"
              .formatted(u, v, v, u, colour, rows.get(v)[u]));
        }
        if (colour != 0) {
          marks.add(new Mark(colour > 0 ? Side.FIRST : Side.SECOND, new Span(u, v)));
        }
      }
    }
    return marks;
  }
}
