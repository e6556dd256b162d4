package org.plyground.ui.theme;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import java.awt.Color;
import java.awt.Window;
import java.awt.geom.Rectangle2D;
import java.util.Map;
import org.plyground.draw.BoardPainter;
import org.plyground.draw.Palette;
import org.plyground.game.Layout;

/** The colours, and the way up, of every board on the screen. Ask at the time of painting. */
public final class Theme {
  private static Palette palette = Palette.LIGHT;
  private static boolean flipped;

  private Theme() {}

  /** Dresses every window, those that are open included. */
  public static void install(boolean dark) {
    palette = dark ? Palette.DARK : Palette.LIGHT;
    FlatLaf.setGlobalExtraDefaults(Map.of(
        "@background",
        hex(palette.background()),
        "@foreground",
        hex(palette.ink()),
        "@componentBackground",
        hex(palette.surface()),
        "@accentColor",
        hex(Palette.LIGHT.accent()),
        "Component.arc",
        "8",
        "Table.selectionInactiveBackground",
        "$Table.selectionBackground",
        "Table.selectionInactiveForeground",
        "$Table.selectionForeground",
        "Button.arc",
        "8",
        "ScrollBar.thumbArc",
        "999",
        "ScrollBar.thumbInsets",
        "2,2,2,2"));
    FlatLaf.setup(dark ? new FlatDarkLaf() : new FlatLightLaf());
    FlatLaf.updateUI();
  }

  private static String hex(Color colour) {
    return "#" + Integer.toHexString(colour.getRGB()).substring(2);
  }

  public static Palette palette() {
    return palette;
  }

  public static boolean flipped() {
    return flipped;
  }

  /** Turns the main board, and the small ones with it. */
  public static void flip(boolean wanted) {
    if (flipped != wanted) {
      flipped = wanted;
      for (Window window : Window.getWindows()) {
        window.repaint();
      }
    }
  }

  public static BoardPainter board(Layout layout, Rectangle2D box) {
    return new BoardPainter(layout, box, palette, flipped);
  }
}
