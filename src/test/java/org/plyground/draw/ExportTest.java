package org.plyground.draw;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyground.game.BadInputException;

class ExportTest {
  private static final String TEXT = "α ≥ β, −∞ <b>";
  private static final Picture PICTURE = Picture.of(120, 40, g -> {
    g.fillRect(0, 0, 10, 10);
    Typeface.left(g, TEXT, 12, 30, 12);
  });

  @TempDir
  Path folder;

  @Test
  void printedPagesFitA4AndLetterHoldRealTextAndRepeatExactly() throws IOException {
    Path file = folder.resolve("pages.pdf");
    Export.print(List.of(PICTURE, PICTURE), file);
    try (PDDocument pdf = Loader.loadPDF(file.toFile())) {
      assertThat(pdf.getNumberOfPages()).isEqualTo(2);
      PDRectangle page = pdf.getPage(0).getMediaBox();
      assertThat(page.getWidth()).isLessThanOrEqualTo(PDRectangle.A4.getWidth());
      assertThat(page.getHeight()).isLessThanOrEqualTo(PDRectangle.LETTER.getHeight());
      assertThat(new PDFTextStripper().getText(pdf)).contains(TEXT);
    }
    Export.print(List.of(PICTURE, PICTURE), folder.resolve("again.pdf"));
    assertThat(folder.resolve("again.pdf")).hasSameBinaryContentAs(file);
  }

  @Test
  void svgKeepsTextAsText() throws IOException {
    Export.write(PICTURE, folder.resolve("a.SVG"));
    assertThat(Files.readString(folder.resolve("a.SVG")))
        .contains("viewBox=\"0 0 120 40\"", "α ≥ β, −∞ &lt;b&gt;");
  }

  @Test
  void pngIsBlackOnWhiteAtTwoPixelsAPoint() throws IOException {
    Export.write(PICTURE, folder.resolve("a.png"));
    BufferedImage image = ImageIO.read(folder.resolve("a.png").toFile());
    assertThat(image.getWidth()).isEqualTo(240);
    assertThat(image.getRGB(5, 5)).isEqualTo(Color.BLACK.getRGB());
    assertThat(image.getRGB(239, 79)).isEqualTo(Color.WHITE.getRGB());
  }

  @Test
  void refusesOtherFormatsAndMissingFolders() {
    assertThatThrownBy(() -> Export.check(folder.resolve("a.jpg")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(".svg, .png or .pdf");
    assertThatThrownBy(() -> Export.check(folder.resolve("absent/a.png")))
        .hasMessageContaining("there is no folder");
  }
}
