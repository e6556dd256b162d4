package org.plyground.draw;

import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2D;
import de.rototor.pdfbox.graphics2d.PdfBoxGraphics2DFontTextDrawer;
import java.awt.Color;
import java.awt.Font;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.text.AttributedCharacterIterator;
import java.util.List;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** Pictures as the pages of a PDF, with text that can be searched and copied. */
final class Pdf {
  /** Acrobat shows no page that is longer than 200 inches. */
  private static final double LONGEST_SIDE = 14_400;

  private Pdf() {}

  static void write(List<Picture> pages, OutputStream out) throws IOException {
    try (PDDocument document = new PDDocument();
        InputStream font = Typeface.open();
        EmbeddedText text = new EmbeddedText(PDType0Font.load(document, font))) {
      for (Picture picture : pages) {
        double scale = Math.min(1, picture.scaleToFit(LONGEST_SIDE, LONGEST_SIDE));
        PDRectangle size =
            new PDRectangle((float) (scale * picture.width()), (float) (scale * picture.height()));
        PdfBoxGraphics2D g = new PdfBoxGraphics2D(document, size);
        g.setFontTextDrawer(text);
        g.setColor(Color.BLACK);
        Typeface.prepare(g);
        picture.paintAt(g, 0, 0, scale);
        g.dispose();
        PDPage page = new PDPage(size);
        document.addPage(page);
        try (PDPageContentStream content = new PDPageContentStream(document, page)) {
          content.drawForm(g.getXFormObject());
        }
      }
      // PDFBox would take the file's identifier from the clock; the same seed must give the same
      // file.
      document.setDocumentId(0L);
      document.save(out);
    }
  }

  /** Sets all text in the embedded font. What that cannot show is left to become outlines. */
  private static final class EmbeddedText extends PdfBoxGraphics2DFontTextDrawer {
    private final PDFont embedded;

    EmbeddedText(PDFont embedded) {
      this.embedded = embedded;
    }

    @Override
    public boolean canDrawText(AttributedCharacterIterator text, IFontTextDrawerEnv env) {
      boolean known =
          Typeface.font(1).canDisplayUpTo(text, text.getBeginIndex(), text.getEndIndex()) < 0;
      text.first();
      return known;
    }

    @Override
    protected PDFont mapFont(Font font, IFontTextDrawerEnv env) {
      return embedded;
    }
  }
}
