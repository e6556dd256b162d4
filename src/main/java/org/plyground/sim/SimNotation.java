package org.plyground.sim;

import java.util.List;
import java.util.stream.Collectors;
import org.plyground.game.BadInputException;
import org.plyground.game.Layout.Mark;
import org.plyground.game.Layout.Span;
import org.plyground.game.Notation;
import org.plyground.game.Position;
import org.plyground.game.Side;

/** Positions such as {@code 0-1,2-3/1-2} and moves such as {@code 0-1}. */
record SimNotation(SimRules rules, SimLayout layout) implements Notation {
  @Override
  public String position(Position position) {
    List<Mark> marks = layout.marks(position);
    return lines(marks, Side.FIRST) + "/" + lines(marks, Side.SECOND);
  }

  private static String lines(List<Mark> marks, Side side) {
    return marks.stream()
        .filter(mark -> mark.side() == side)
        .map(mark -> SimLayout.name(mark.span()))
        .collect(Collectors.joining(","));
  }

  @Override
  public Position parsePosition(String text) {
    SimText board = new SimText(text, rules.dots());
    Side byCount = board.marks().size() % 2 == 0 ? Side.FIRST : Side.SECOND;
    return layout.position(board.marks(), board.toMove().orElse(byCount));
  }

  @Override
  public boolean isOneLine(String line) {
    return SimText.isOneLine(line);
  }

  @Override
  public String moveShape() {
    return SimText.LINE;
  }

  @Override
  public String move(Position position, int move) {
    return SimLayout.name(layout.span(position, move));
  }

  @Override
  public int parseMove(Position position, String text) {
    Span line = SimText.line(text, rules.dots());
    return layout
        .move(rules, position, line)
        .orElseThrow(() -> new BadInputException(
            rules.outcome(position).isPresent()
                ? "the game is over"
                : "the line " + SimLayout.name(line) + " is already drawn"));
  }

  /** The adjacency matrix, with R for a red line and B for a blue one. */
  @Override
  public String diagram(Position position) {
    int dots = rules.dots();
    StringBuilder[] rows = new StringBuilder[dots];
    StringBuilder header = new StringBuilder("  ");
    for (int dot = 0; dot < dots; dot++) {
      header.append(' ').append(dot);
      rows[dot] = new StringBuilder(dot + " " + " .".repeat(dots));
      rows[dot].setCharAt(3 + 2 * dot, '\\');
    }
    for (Mark mark : layout.marks(position)) {
      char letter = mark.side() == Side.FIRST ? 'R' : 'B';
      rows[mark.span().from()].setCharAt(3 + 2 * mark.span().to(), letter);
      rows[mark.span().to()].setCharAt(3 + 2 * mark.span().from(), letter);
    }
    return header + "\n" + String.join("\n", rows);
  }

  @Override
  public String side(Side side) {
    return SimLayout.colour(side);
  }
}
