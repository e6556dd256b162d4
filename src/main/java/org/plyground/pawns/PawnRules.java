package org.plyground.pawns;

import static org.plyground.pawns.Bitboards.HOME_ROW;
import static org.plyground.pawns.Bitboards.beside;
import static org.plyground.pawns.Bitboards.left;
import static org.plyground.pawns.Bitboards.mirror;
import static org.plyground.pawns.Bitboards.right;
import static org.plyground.pawns.Bitboards.turn;

import org.plyground.game.Children;
import org.plyground.game.Ending;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Rules;
import org.plyground.game.Side;
import org.plyground.game.Symmetry;

/** A position's words are the {@link Bitboards} of the mover's pawns and of the opponent's. */
record PawnRules(int rows, int columns) implements Rules {
  private static final Ending FAR_ROW = new Ending(Result.LOSS, "{winner} reached the far row");
  private static final Ending NO_MOVE = new Ending(Result.LOSS, "{loser} had no move left");

  static int from(int move) {
    return move >> 6;
  }

  static int to(int move) {
    return move & 63;
  }

  @Override
  public Position start() {
    long home = (1L << columns) - 1;
    return new Position(home, turn(home, rows), Side.FIRST);
  }

  @Override
  public void expand(long mover, long other, Children out) {
    out.count = 0;
    if ((other & HOME_ROW) != 0) {
      return;
    }
    add(left(mover << 8) & other, 7, mover, other, out);
    add(right(mover << 8) & other, 9, mover, other, out);
    add(steps(mover, other), 8, mover, other, out);
  }

  @Override
  public boolean over(long mover, long other) {
    return (other & HOME_ROW) != 0 || (steps(mover, other) | beside(mover << 8) & other) == 0;
  }

  private static long steps(long mover, long other) {
    return mover << 8 & ~(mover | other);
  }

  private void add(long targets, int stride, long mover, long other, Children out) {
    for (long rest = targets; rest != 0; rest &= rest - 1) {
      long target = rest & -rest;
      int to = Long.numberOfTrailingZeros(rest);
      long moved = mover ^ target ^ target >>> stride;
      out.add((to - stride) << 6 | to, turn(other & ~target, rows), turn(moved, rows));
    }
  }

  @Override
  public Ending ending(long mover, long other) {
    return (other & HOME_ROW) != 0 ? FAR_ROW : NO_MOVE;
  }

  @Override
  public Symmetry newSymmetry() {
    return this::preferLesserMirrorImage;
  }

  private void preferLesserMirrorImage(Children children) {
    for (int i = 0; i < children.count; i++) {
      long a = mirror(children.a[i], columns);
      long b = mirror(children.b[i], columns);
      if (a < children.a[i] || a == children.a[i] && b < children.b[i]) {
        children.a[i] = a;
        children.b[i] = b;
      }
    }
  }
}
