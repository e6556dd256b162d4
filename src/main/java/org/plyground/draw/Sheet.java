package org.plyground.draw;

/**
 * The printed page, in points. With its margins it is as wide as A4 and as tall as Letter, so it
 * prints on either without scaling.
 */
public final class Sheet {
  public static final int WIDTH = 523;
  public static final int HEIGHT = 720;
  public static final int MARGIN = 36;

  private Sheet() {}
}
