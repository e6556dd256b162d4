package org.plyground.draw;

import java.awt.Color;
import org.plyground.game.Result;
import org.plyground.game.Side;

/**
 * The colours of every picture. Those of results keep clear of Sim's red and blue.
 *
 * @param surface what dots and grids stand on
 * @param highlight the translucent tint of the last move
 */
public record Palette(
    Color background,
    Color ink,
    Color muted,
    Color accent,
    Color win,
    Color draw,
    Color loss,
    Color surface,
    Color lightSquare,
    Color darkSquare,
    Color highlight,
    Color red,
    Color blue) {

  public static final Palette LIGHT = new Palette(
      new Color(0xF6F5F2),
      new Color(0x24262B),
      new Color(0x686C74),
      new Color(0x1F7A66),
      new Color(0x1B7A3D),
      new Color(0x62666E),
      new Color(0x8A3FA8),
      Color.WHITE,
      new Color(0xF0DFC0),
      new Color(0xBA9068),
      new Color(0x78F2D433, true),
      new Color(0xD6392F),
      new Color(0x2566D4));

  public static final Palette DARK = new Palette(
      new Color(0x222428),
      new Color(0xE6E7EA),
      new Color(0x9DA2AB),
      new Color(0x45B89F),
      new Color(0x52C77C),
      new Color(0xB4B8C0),
      new Color(0xD096EC),
      new Color(0x2F3238),
      new Color(0x8D96A0),
      new Color(0x5B6570),
      new Color(0x60F2D433, true),
      new Color(0xF2665C),
      new Color(0x5C9CFF));

  /** Black and white, for paper. */
  public static final Palette PRINT = new Palette(
      Color.WHITE,
      Color.BLACK,
      new Color(0x555555),
      Color.BLACK,
      Color.BLACK,
      new Color(0x555555),
      Color.BLACK,
      Color.WHITE,
      Color.WHITE,
      new Color(0xDDDDDD),
      new Color(0x38000000, true),
      Color.BLACK,
      Color.BLACK);

  /** The colour of a side's lines and marks. */
  public Color of(Side side) {
    return side == Side.FIRST ? red : blue;
  }

  public Color of(Result result) {
    return switch (result) {
      case WIN -> win;
      case DRAW -> draw;
      case LOSS -> loss;
    };
  }

  /** A colour that lets some of what is behind it through. */
  public static Color fade(Color colour, double opacity) {
    int alpha = (int) Math.round(colour.getAlpha() * opacity);
    return new Color(colour.getRGB() & 0xFFFFFF | alpha << 24, true);
  }
}
