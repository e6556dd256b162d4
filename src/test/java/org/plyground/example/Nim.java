package org.plyground.example;

import java.util.List;
import java.util.stream.IntStream;
import org.plyground.game.Children;
import org.plyground.game.Ending;
import org.plyground.game.Game;
import org.plyground.game.Grid;
import org.plyground.game.Layout;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Rules;
import org.plyground.game.Side;
import org.plyground.game.Symmetry;
import org.plyground.game.text.GridNotation;

/**
 * Nim with heaps of 3, 4 and 5, a row each. A position's first word has a bit for each square that
 * holds a counter. A move is the square of a counter, and takes it with those to its right.
 */
final class Nim implements Rules, Layout {
  private static final Grid GRID = new Grid(3, 5);
  private static final long ROW = 0b11111;
  private static final long START = 0b11111_01111_00111;

  static Game game() {
    Nim nim = new Nim();
    String howToPlay = "Take a counter and all to its right. Whoever takes the last one wins.";
    return new Game("nim", "Nim", howToPlay, nim, new GridNotation(nim, nim, GRID), nim);
  }

  @Override
  public Position start() {
    return new Position(START, 0, Side.FIRST);
  }

  @Override
  public void expand(long counters, long unused, Children out) {
    out.count = 0;
    for (long rest = counters; rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      long taken = ROW >> GRID.column(square) << square;
      out.add(square, counters & ~taken, 0);
    }
  }

  @Override
  public Ending ending(long counters, long unused) {
    return new Ending(Result.LOSS, "{winner} took the last counter");
  }

  /** No two positions count as one. Sorting the heaps here would shrink tables and memories. */
  @Override
  public Symmetry newSymmetry() {
    return children -> {};
  }

  @Override
  public Style style() {
    return Style.GRID;
  }

  @Override
  public double width() {
    return GRID.columns();
  }

  @Override
  public double height() {
    return GRID.rows();
  }

  @Override
  public List<Spot> spots() {
    return GRID.spots();
  }

  @Override
  public List<Mark> marks(Position position) {
    return IntStream.of(moves(position))
        .mapToObj(square -> Grid.piece(Side.SECOND, square))
        .toList();
  }

  @Override
  public Span span(Position position, int move) {
    return new Span(move, move);
  }

  @Override
  public List<Integer> decisive(Position finished) {
    return List.of();
  }

  @Override
  public Position position(List<Mark> marks, Side toMove) {
    return new Position(
        marks.stream().mapToLong(mark -> 1L << mark.span().from()).sum(), 0, toMove);
  }
}
