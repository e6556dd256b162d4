package org.plyground.sitting;

import java.util.ArrayList;
import java.util.List;
import org.plyground.game.Layout;
import org.plyground.game.Layout.Mark;
import org.plyground.game.Layout.Span;
import org.plyground.game.Layout.Style;
import org.plyground.game.Position;
import org.plyground.game.Side;

/** A position that is being put together by hand, and may for a while be impossible. */
public record Setup(Layout layout, List<Mark> marks, Side toMove) {

  public static Setup of(Layout layout, Position position) {
    return new Setup(layout, layout.marks(position), position.toMove());
  }

  /** Turns a square or line from empty to the first side's, to the second's, and to empty again. */
  public Setup cycle(Span gesture) {
    Span span =
        new Span(Math.min(gesture.from(), gesture.to()), Math.max(gesture.from(), gesture.to()));
    List<Mark> changed = new ArrayList<>(marks);
    if (changed.remove(new Mark(Side.FIRST, span))) {
      changed.add(new Mark(Side.SECOND, span));
    } else if (!changed.remove(new Mark(Side.SECOND, span))) {
      changed.add(new Mark(Side.FIRST, span));
    }
    return new Setup(layout, changed, toMove);
  }

  public Setup cleared() {
    return new Setup(layout, List.of(), toMove);
  }

  public Setup withOtherToMove() {
    return new Setup(layout, marks, toMove.other());
  }

  /** Where each move adds a mark, their number tells whose turn it is. */
  public boolean needsSideToMove() {
    return layout.style() == Style.CHEQUERED;
  }

  /** Throws {@link BadInputException} if the position is impossible. */
  public Position position() {
    return layout.position(marks, needsSideToMove() ? toMove : Side.values()[marks.size() % 2]);
  }
}
