package org.plyground.draw;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.plyground.game.BadInputException;

/** Writes pictures to files, on white paper, in the format that the file's name asks for. */
public final class Export {
  private Export() {}

  /** Refuses a file that {@link #write} could not write, before any work is spent on it. */
  public static void check(Path file) {
    check(file, "svg|png|pdf", ".svg, .png or .pdf");
  }

  /** Refuses a file that {@link #print} could not write. */
  public static void checkPdf(Path file) {
    check(file, "pdf", ".pdf, which can hold several pages");
  }

  private static void check(Path file, String extensions, String expected) {
    if (!extension(file).matches(extensions) || Files.isDirectory(file)) {
      throw new BadInputException(
          "expected a file whose name ends in " + expected + ", found " + file);
    }
    Path folder = file.toAbsolutePath().getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      throw new BadInputException("cannot write " + file + ": there is no folder " + folder);
    }
  }

  /** Writes one picture at its own size. */
  public static void write(Picture picture, Path file) throws IOException {
    check(file);
    Picture onPaper = Picture.of(Math.ceil(picture.width()), Math.ceil(picture.height()), g -> {
      g.setColor(Color.WHITE);
      g.fill(new Rectangle2D.Double(0, 0, picture.width() + 1, picture.height() + 1));
      g.setColor(Color.BLACK);
      picture.paint(g);
    });
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    switch (extension(file)) {
      case "svg" -> Svg.write(onPaper, bytes);
      case "png" -> Png.write(onPaper, bytes);
      default -> Pdf.write(List.of(onPaper), bytes);
    }
    Files.write(file, bytes.toByteArray());
  }

  /** Writes a PDF with each picture on a {@link Sheet}, shrunk if it is larger. */
  public static void print(List<Picture> pages, Path file) throws IOException {
    slides(pages.stream().map(Export::onSheet).toList(), file);
  }

  /** Writes a PDF whose pages have the sizes of their pictures. */
  public static void slides(List<Picture> pages, Path file) throws IOException {
    checkPdf(file);
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Pdf.write(pages, bytes);
    Files.write(file, bytes.toByteArray());
  }

  private static Picture onSheet(Picture picture) {
    double scale = Math.min(1, picture.scaleToFit(Sheet.WIDTH, Sheet.HEIGHT));
    double x = Sheet.MARGIN + (Sheet.WIDTH - scale * picture.width()) / 2;
    return Picture.of(
        Sheet.WIDTH + 2 * Sheet.MARGIN,
        Sheet.HEIGHT + 2 * Sheet.MARGIN,
        g -> picture.paintAt(g, x, Sheet.MARGIN, scale));
  }

  private static String extension(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
  }
}
