package org.plyground.ui.tree;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Supplier;
import javax.swing.JButton;
import org.plyground.draw.Export;
import org.plyground.draw.Picture;
import org.plyground.game.BadInputException;
import org.plyground.ui.parts.FileDialogs;
import org.plyground.ui.parts.Worker;

/** Saves a picture as SVG, PNG or PDF. */
final class SaveButton extends JButton {
  private static final long serialVersionUID = 1;

  /** {@code figure} is asked on the event thread, and may refuse; the message tells the outcome. */
  SaveButton(Supplier<Picture> figure, Message message) {
    super("Save picture…");
    setToolTipText("As .svg, .png or .pdf");
    setRequestFocusEnabled(false);
    addActionListener(event -> {
      try {
        save(figure.get(), message);
      } catch (BadInputException e) {
        message.refuse(String.valueOf(e.getMessage()));
      }
    });
  }

  private void save(Picture picture, Message message) {
    FileDialogs.save(getRootPane(), "Save as .png, .svg or .pdf", "tree.png")
        .ifPresent(
            file -> new Worker(message::refuse).run(job -> write(picture, file), message::say));
  }

  private static String write(Picture picture, Path file) {
    try {
      Export.write(picture, file);
      return "Saved " + file + ".";
    } catch (IOException e) {
      throw new BadInputException(String.valueOf(e.getMessage()), e);
    }
  }
}
