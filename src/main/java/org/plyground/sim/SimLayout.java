package org.plyground.sim;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.plyground.game.BadInputException;
import org.plyground.game.Layout;
import org.plyground.game.Position;
import org.plyground.game.Side;

/** The dots stand on a circle, clockwise from the top. */
record SimLayout(int dots) implements Layout {
  private static final double SIZE = 6;
  private static final double RADIUS = 2.5;

  static String colour(Side side) {
    return side == Side.FIRST ? "red" : "blue";
  }

  static String name(Span line) {
    return Math.min(line.from(), line.to()) + "-" + Math.max(line.from(), line.to());
  }

  @Override
  public Style style() {
    return Style.DOTS;
  }

  @Override
  public double width() {
    return SIZE;
  }

  @Override
  public double height() {
    return SIZE;
  }

  @Override
  public List<Spot> spots() {
    return IntStream.range(0, dots).mapToObj(this::spot).toList();
  }

  private Spot spot(int dot) {
    double angle = 2 * Math.PI * dot / dots;
    return new Spot(
        Integer.toString(dot),
        SIZE / 2 + RADIUS * Math.sin(angle),
        SIZE / 2 - RADIUS * Math.cos(angle));
  }

  /** The lines in reading order: 0-1, 0-2, and so on. */
  @Override
  public List<Mark> marks(Position position) {
    List<Mark> marks = new ArrayList<>();
    for (int u = 0; u < dots; u++) {
      for (int v = u + 1; v < dots; v++) {
        if ((position.a() & Lines.between(u, v)) != 0) {
          marks.add(new Mark(position.toMove(), new Span(u, v)));
        } else if ((position.b() & Lines.between(u, v)) != 0) {
          marks.add(new Mark(position.toMove().other(), new Span(u, v)));
        }
      }
    }
    return marks;
  }

  @Override
  public Span span(Position position, int move) {
    return new Span(Lines.low(move), Lines.high(move));
  }

  /** The corners of a losing triangle. */
  @Override
  public List<Integer> decisive(Position finished) {
    for (int corners = 0; corners < 1 << dots; corners++) {
      if (Integer.bitCount(corners) == 3 && (Lines.among(corners) & ~finished.b()) == 0) {
        int triangle = corners;
        return IntStream.range(0, dots)
            .filter(dot -> (triangle >> dot & 1) != 0)
            .boxed()
            .toList();
      }
    }
    return List.of();
  }

  /** The lines that would close a triangle. */
  @Override
  public List<Span> fatal(Position position, Side side) {
    long own = side == position.toMove() ? position.a() : position.b();
    List<Span> fatal = new ArrayList<>();
    for (int u = 0; u < dots; u++) {
      for (int v = u + 1; v < dots; v++) {
        long line = Lines.between(u, v);
        if (((position.a() | position.b()) & line) == 0 && Lines.hasTriangle(own | line)) {
          fatal.add(new Span(u, v));
        }
      }
    }
    return fatal;
  }

  @Override
  public Position position(List<Mark> marks, Side toMove) {
    long[] lines = new long[2];
    for (Mark mark : marks) {
      long line = Lines.between(mark.span().from(), mark.span().to());
      if (((lines[0] | lines[1]) & line) != 0) {
        throw new BadInputException("the line " + name(mark.span()) + " is drawn twice");
      }
      lines[mark.side().ordinal()] |= line;
    }
    int red = Long.bitCount(lines[0]);
    int blue = Long.bitCount(lines[1]);
    if (red - blue != toMove.ordinal()) {
      throw new BadInputException("red moves first, so it has as many lines as blue on its turn"
          + " and one more on blue's; found " + red + " red and " + blue + " blue");
    }
    long mover = lines[toMove.ordinal()];
    if (Lines.hasTriangle(mover)) {
      throw new BadInputException(
          colour(toMove) + " has a triangle, so the game was over before the last line");
    }
    return new Position(mover, lines[toMove.other().ordinal()], toMove);
  }
}
