package org.plyground.ui.board;

import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.geom.Point2D;
import java.util.List;
import org.plyground.draw.BoardGeometry;
import org.plyground.game.Layout.Span;
import org.plyground.game.Layout.Spot;
import org.plyground.game.Layout.Style;

/**
 * Play without a pointer. Typing a spot's name clicks it. So does Space or Enter on a cursor, which
 * takes the arrow keys only while it shows, since they otherwise step through the game.
 */
final class Keys extends KeyAdapter {
  private final BoardView board;
  private final Hand hand;
  private int cursor = Hand.NONE;
  private char typedBefore;

  Keys(BoardView board, Hand hand) {
    this.board = board;
    this.hand = hand;
  }

  int cursor() {
    return cursor;
  }

  void hideCursor() {
    cursor = Hand.NONE;
  }

  @Override
  public void keyTyped(KeyEvent event) {
    if (event.isControlDown() || event.isMetaDown() || event.isAltDown()) {
      return;
    }
    char typed = Character.toLowerCase(event.getKeyChar());
    List<String> names = board.geometry().spots().stream().map(Spot::name).toList();
    int spot = Math.max(names.indexOf("" + typed), names.indexOf("" + typedBefore + typed));
    typedBefore = typed;
    if (spot >= 0) {
      hand.click(spot);
    }
  }

  @Override
  public void keyPressed(KeyEvent event) {
    int key = event.getKeyCode();
    int dx = key == KeyEvent.VK_RIGHT ? 1 : key == KeyEvent.VK_LEFT ? -1 : 0;
    int dy = key == KeyEvent.VK_DOWN ? 1 : key == KeyEvent.VK_UP ? -1 : 0;
    if (key == KeyEvent.VK_ESCAPE) {
      hideCursor();
      hand.letGo();
    } else if (key == KeyEvent.VK_SPACE || key == KeyEvent.VK_ENTER) {
      if (cursor == Hand.NONE) {
        moveTo(board.scene().legal().stream().mapToInt(Span::from).findFirst().orElse(0));
      } else {
        hand.click(cursor);
      }
      event.consume();
    } else if (cursor != Hand.NONE && dx + dy != 0) {
      moveTo(neighbour(dx, dy));
      event.consume();
    }
  }

  /** The next square that way, or the next dot round the circle. */
  private int neighbour(int dx, int dy) {
    BoardGeometry geometry = board.geometry();
    if (geometry.style() == Style.DOTS) {
      return Math.floorMod(cursor + dx + dy, geometry.spots().size());
    }
    Point2D at = geometry.centre(cursor);
    return geometry
        .spotAt(
            new Point2D.Double(at.getX() + dx * geometry.unit(), at.getY() + dy * geometry.unit()))
        .orElse(cursor);
  }

  private void moveTo(int spot) {
    cursor = spot;
    board.getAccessibleContext().setAccessibleName(board.scene().describe(spot));
    board.repaint();
  }
}
