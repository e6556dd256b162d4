package org.plyground.draw;

import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.plyground.game.BadInputException;
import org.plyground.store.SafeFile;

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
    SafeFile.write(file, bytes.toByteArray());
  }

  /**
   * Writes a PDF with each picture on a {@link Sheet}, turned if it is wide, and shrunk if need be.
   */
  public static void print(List<Picture> pages, Path file) throws IOException {
    checkPdf(file);
    slides(pages.stream().map(Export::onSheet).toList(), file);
  }

  /**
   * Writes pictures at their own sizes, as the pages of a PDF or as SVG or PNG files that are
   * numbered from 000, and gives the files.
   */
  public static List<Path> slides(List<Picture> pages, Path file) throws IOException {
    check(file);
    if (extension(file).equals("pdf")) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      Pdf.write(pages, bytes);
      SafeFile.write(file, bytes.toByteArray());
      return List.of(file);
    }
    List<Path> files = new ArrayList<>();
    for (Picture page : pages) {
      files.add(sibling(file, String.format(Locale.ROOT, "%03d", files.size())));
      write(page, files.get(files.size() - 1));
    }
    return files;
  }

  /** Makes quiz-key.pdf of quiz.pdf and "key". */
  public static Path sibling(Path file, String suffix) {
    String name = file.toString();
    int dot = name.lastIndexOf('.');
    return Path.of(name.substring(0, dot) + "-" + suffix + name.substring(dot));
  }

  private static Picture onSheet(Picture picture) {
    boolean landscape = picture.width() > Math.max(Sheet.WIDTH, picture.height());
    double width = landscape ? Sheet.HEIGHT : Sheet.WIDTH;
    double height = landscape ? Sheet.WIDTH : Sheet.HEIGHT;
    Picture fitted = Blocks.centred(picture, Math.min(1, picture.scaleToFit(width, height)), width);
    return Blocks.padded(Picture.of(width, height, fitted::paint), Sheet.MARGIN);
  }

  private static String extension(Path file) {
    String name = file.toString().toLowerCase(Locale.ROOT);
    return name.contains(".") ? name.substring(name.lastIndexOf('.') + 1) : "";
  }
}
