package org.plyground.draw;

import java.awt.Dimension;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.apache.batik.svggen.SVGGeneratorContext;
import org.apache.batik.svggen.SVGGraphics2D;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** A picture as SVG, with text that stays text. */
final class Svg {
  /** Arial and Helvetica have the same widths as the font that the picture was laid out in. */
  private static final String FONTS = "'Liberation Sans', Arial, Helvetica, sans-serif";

  private Svg() {}

  static void write(Picture picture, OutputStream out) throws IOException {
    SVGGeneratorContext context = SVGGeneratorContext.createDefault(newDocument());
    context.setComment(null);
    SVGGraphics2D g = new SVGGraphics2D(context, false);
    Dimension size = new Dimension();
    size.setSize(picture.width(), picture.height());
    g.setSVGCanvasSize(size);
    Typeface.prepare(g);
    picture.paint(g);
    Element root = g.getRoot();
    root.setAttribute("viewBox", "0 0 " + size.width + " " + size.height);
    NodeList texts = root.getElementsByTagName("text");
    for (int i = 0, count = texts.getLength(); i < count; i++) {
      ((Element) texts.item(i)).setAttribute("font-family", FONTS);
    }
    g.stream(root, new OutputStreamWriter(out, StandardCharsets.UTF_8), false, false);
  }

  private static Document newDocument() {
    try {
      return DocumentBuilderFactory.newDefaultInstance().newDocumentBuilder().newDocument();
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }
}
