package org.plyground.game.text;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.plyground.game.BadInputException;
import org.plyground.game.Notation;
import org.plyground.game.Position;

/** Positions one a line, with headings between them, or else one board drawn over several lines. */
public final class PositionFile {
  private static final Pattern UNDERLINE = Pattern.compile("\\s*(?:={3,}|-{4,}|[,;\\s]+)\\s*");

  private PositionFile() {}

  /** At least one position. */
  public static List<Position> read(String text, Notation notation) {
    List<TextLine> lines = TextLine.of(text);
    if (lines.isEmpty()) {
      throw new BadInputException("expected a position, found nothing");
    }
    if (lines.stream().filter(line -> notation.isOneLine(line.text())).limit(2).count() < 2) {
      return List.of(notation.parsePosition(text));
    }
    List<Position> positions = new ArrayList<>();
    for (TextLine line : lines) {
      if (notation.isOneLine(line.text())) {
        positions.add(parse(line, notation));
      } else if (!isHeading(line)) {
        throw line.unexpected("a whole position on each line");
      }
    }
    return positions;
  }

  /** A line with a side to move or a row of squares is none: to skip it could change an answer. */
  private static boolean isHeading(TextLine line) {
    if (!line.hasWord()) {
      return UNDERLINE.matcher(line.text()).matches();
    }
    GridLine row = GridLine.of(line, line.text());
    boolean squares = row.width() >= 3 && !GridLine.consistsOf(row.cells(), "._-");
    return !squares && !GridLine.TURN.matcher(line.text()).find();
  }

  private static Position parse(TextLine line, Notation notation) {
    try {
      return notation.parsePosition(line.text());
    } catch (BadInputException e) {
      throw line.error(String.valueOf(e.getMessage()));
    }
  }
}
