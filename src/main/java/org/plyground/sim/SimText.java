package org.plyground.sim;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyground.game.BadInputException;
import org.plyground.game.Layout.Mark;
import org.plyground.game.Layout.Span;
import org.plyground.game.Side;
import org.plyground.game.UserText;
import org.plyground.game.text.TextLine;

/** Reads Sim's lines: red's and blue's around a slash, after their colours, or as a matrix. */
final class SimText {
  /** Two dots. */
  static final String LINE = "[(\\[]? ?(\\d{1,3})(?: ?[-,] ?| )(\\d{1,3}) ?[)\\]]?";

  private static final Pattern ONE_LINE = Pattern.compile(LINE);
  private static final Pattern NEXT_LINE = Pattern.compile("[ ,;\"]*+(?:(" + LINE + ")|$)");
  private static final Pattern DRAWN_LINE = Pattern.compile("\\b\\d ?[-,] ?\\d\\b|\\b\\d \\d\\b");
  private static final Pattern COLOUR =
      Pattern.compile("\\b(red|blue)(?: lines)?(?: ?[:=]| (?=[(\\[]?\\d ?[-, ] ?\\d))");
  private static final Pattern TURN =
      Pattern.compile("\\b(red|blue)(?:'s turn|(?: is)? to (?:move|play))\\b|(?:^| )(red|blue)$");
  private static final Pattern LABEL = Pattern.compile(String.join(
      "|",
      "\\([^(),]*[a-z][^()]*\\)|\\(\\d* ?\\)|^\\d+[.)] ", // a remark in brackets, or a number
      "^(?:(?!" + COLOUR + ")[^/:])*+:", // a name and a colon
      "^(?:(?!" + COLOUR + ")[^/:\\d])++(?=" + COLOUR + ")", // a bullet or a name before a colour
      "(?<= )(?!.*\\b\\d \\d\\b)[a-z]{3,}[ a-z0-9]*$")); // last words, unless they hold a line

  private final int dots;
  private final List<Mark> marks = new ArrayList<>();
  private final Set<Side> named = EnumSet.noneOf(Side.class);
  private Optional<Side> toMove = Optional.empty();

  SimText(String text, int dots) {
    this.dots = dots;
    List<TextLine> others = new ArrayList<>();
    boolean slashed = false;
    boolean listed = false;
    for (TextLine line : TextLine.of(text)) {
      String plain = isBare(line.text()) ? line.text() : takeTurn(tidy(line.text()));
      if (isOneLine(line.text()) || COLOUR.matcher(plain).find()) {
        if (slashed) {
          throw line.error("expected one position, found a second");
        }
        slashed = plain.contains("/");
        listed = true;
        readLists(line, isBare(plain) ? plain : LABEL.matcher(plain).replaceAll(" "));
      } else if (!plain.isBlank()) {
        others.add(line);
      }
    }
    if (!listed) {
      marks.addAll(MatrixText.read(others, dots));
    }
    for (TextLine line : listed ? others : List.<TextLine>of()) {
      if (!line.hasWord() && !line.text().matches("[\\s=,;-]*")) {
        throw line.unexpected("only a title beside the lists of lines");
      } else if (!slashed && DRAWN_LINE.matcher(line.text()).find()) {
        throw line.unexpected("red: or blue: before a list of lines, or # before a title");
      }
    }
  }

  List<Mark> marks() {
    return marks;
  }

  /** The side that the text says is to move. The number of lines tells it too. */
  Optional<Side> toMove() {
    return toMove;
  }

  /** Whether a line is meant as a whole position, and is not a title with a date in it. */
  static boolean isOneLine(String line) {
    return line.indexOf('/') >= 0
        && (isBare(line)
            || DRAWN_LINE.matcher(line).find()
            || line.matches("(?s)(.*[\\s:\"])?/\\s*(\\(.*\\))?[\\s\",;]*")
            || !new TextLine(0, line).hasWord());
  }

  private static boolean isBare(String line) {
    return line.chars().allMatch(c -> c >= ',' && c <= '9');
  }

  private static String tidy(String text) {
    return TextLine.plain(text).strip().toLowerCase(Locale.ROOT).replaceAll("\\s+", " ");
  }

  private String takeTurn(String line) {
    Matcher turn = TURN.matcher(line);
    if (!turn.find() || turn.group(2) != null && !line.contains("/") && turn.start() > 0) {
      return line;
    }
    toMove = Optional.of(side(turn.group(turn.group(1) != null ? 1 : 2)));
    return turn.replaceFirst(" ").strip();
  }

  private static Side side(String colour) {
    return colour.equals("red") ? Side.FIRST : Side.SECOND;
  }

  private void readLists(TextLine line, String text) {
    String[] parts = text.split("/", -1);
    if (parts.length > 2) {
      throw line.unexpected("one slash between red's lines and blue's, as in 0-1,2-3/1-2");
    }
    for (int i = 0; i < parts.length; i++) {
      Side side = i == 0 ? Side.FIRST : Side.SECOND;
      int from = 0;
      for (Matcher colour = COLOUR.matcher(parts[i]); colour.find(); from = colour.end()) {
        readList(line, parts[i].substring(from, colour.start()), side);
        side = side(colour.group(1));
        if (!named.add(side)) {
          throw line.error("expected one list for " + colour.group(1)
              + ", found a second; write several positions one a line, as in 0-1,2-3/1-2");
        }
      }
      readList(line, parts[i].substring(from), side);
    }
  }

  private void readList(TextLine line, String list, Side side) {
    Matcher next = NEXT_LINE.matcher(list);
    for (int from = 0; from < list.length(); from = next.end()) {
      if (!next.region(from, list.length()).lookingAt()) {
        throw line.error("expected a line such as 0-1, found "
            + UserText.quote(list.substring(from).strip()));
      }
      if (next.group(1) != null) {
        marks.add(new Mark(side, span(next.group(2), next.group(3), dots)));
      }
    }
  }

  /** One line, from either end. */
  static Span line(String text, int dots) {
    Matcher ends = ONE_LINE.matcher(tidy(text).replaceFirst("^(\\d)(\\d)$", "$1-$2"));
    if (!ends.matches()) {
      throw new BadInputException("expected a line such as 0-1, found " + UserText.quote(text));
    }
    return span(ends.group(1), ends.group(2), dots);
  }

  private static Span span(String from, String to, int dots) {
    Span line = new Span(Integer.parseInt(from), Integer.parseInt(to));
    if (Math.max(line.from(), line.to()) >= dots || line.from() == line.to()) {
      throw new BadInputException(
          "expected two different dots from 0 to " + (dots - 1) + ", found " + from + "-" + to);
    }
    return line;
  }
}
