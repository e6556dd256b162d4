package org.plyground.ui.board;

import java.awt.Cursor;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.plyground.game.Layout.Span;
import org.plyground.game.Layout.Style;

/** Turns presses, drags and clicks into gestures. Dragging and click-then-click need no mode. */
final class Hand extends MouseAdapter {
  static final int NONE = -1;
  private static final int DRAG_AFTER_PIXELS = 3;

  private final BoardView board;
  private int selected = NONE;
  private int selectedBefore = NONE;
  private @Nullable Point pressed;
  private @Nullable Point pointer;
  private boolean dragging;

  Hand(BoardView board) {
    this.board = board;
  }

  int selected() {
    return selected;
  }

  boolean dragging() {
    return dragging;
  }

  Optional<Point> pointer() {
    return Optional.ofNullable(pointer);
  }

  int hovered() {
    return pointer == null ? NONE : board.geometry().spotAt(pointer).orElse(NONE);
  }

  /** The spot on which letting go would make a move. */
  int target() {
    return board.scene().allows(selected, hovered()) ? hovered() : NONE;
  }

  void letGo() {
    selected = NONE;
    pressed = null;
    dragging = false;
    board.repaint();
  }

  /** A press and a release on one spot, as the keyboard makes them. */
  void click(int spot) {
    pointer = null;
    if (press(spot)) {
      releaseInPlace();
    }
    board.repaint();
  }

  /** Returns whether something was picked up. */
  private boolean press(int spot) {
    Scene scene = board.scene();
    board.standStill();
    selectedBefore = selected;
    letGo();
    if (spot == NONE) {
      return false;
    } else if (scene.canPick(spot)) {
      selected = spot;
      return true;
    } else if (selectedBefore != NONE) {
      board.offer(new Span(selectedBefore, spot), null);
    } else if (scene.style() == Style.GRID
        || scene.legal().isEmpty()
        || scene.pieceOn(spot).isPresent()) {
      board.offer(new Span(spot, spot), null);
    }
    return false;
  }

  private void releaseInPlace() {
    int spot = selected;
    if (selectedBefore == spot) {
      letGo();
    } else if (selectedBefore != NONE && board.scene().style() == Style.DOTS) {
      letGo();
      board.offer(new Span(selectedBefore, spot), null);
    }
  }

  @Override
  public void mousePressed(MouseEvent event) {
    board.requestFocusInWindow();
    pointer = event.getPoint();
    if (event.getButton() != MouseEvent.BUTTON1) {
      letGo();
    } else if (press(hovered())) {
      pressed = event.getPoint();
    }
  }

  @Override
  public void mouseDragged(MouseEvent event) {
    if (!dragging && pressed != null && pressed.distance(event.getPoint()) >= DRAG_AFTER_PIXELS) {
      dragging = true;
      board.repaint();
    }
    mouseMoved(event);
  }

  @Override
  public void mouseMoved(MouseEvent event) {
    int spotBefore = hovered();
    Point before = pointer().orElse(event.getPoint());
    pointer = event.getPoint();
    int spot = hovered();
    Scene scene = board.scene();
    boolean live = dragging
        || spot != NONE
            && (scene.canPick(spot) || scene.allows(selected == NONE ? spot : selected, spot));
    board.setCursor(Cursor.getPredefinedCursor(live ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR));
    if (selected != NONE && spot != spotBefore) {
      board.repaint();
    } else if (selected != NONE) {
      Rectangle changed = new Rectangle(before);
      changed.add(event.getPoint());
      if (scene.style() == Style.DOTS) {
        changed.add(board.geometry().centre(selected));
      }
      int margin = (int) (board.geometry().unit() / 2) + 2;
      changed.grow(margin, margin);
      board.repaint(changed);
    }
  }

  @Override
  public void mouseReleased(MouseEvent event) {
    if (pressed == null) {
      return;
    }
    pointer = event.getPoint();
    int from = selected;
    int to = hovered();
    Motion.Drop drop = new Motion.Drop(from, event.getPoint());
    boolean dragged = dragging;
    pressed = null;
    dragging = false;
    if (to == from || !dragged) {
      // A click that wobbles is still a click.
      releaseInPlace();
    } else if (to == NONE) {
      letGo();
      board.slideBack(drop);
    } else {
      letGo();
      board.offer(new Span(from, to), drop);
    }
    board.repaint();
  }
}
