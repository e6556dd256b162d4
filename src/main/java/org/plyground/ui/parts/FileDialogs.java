package org.plyground.ui.parts;

import java.awt.Component;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import javax.swing.JFileChooser;
import javax.swing.JOptionPane;

/** Asks for a file or folder, starting where the last one was. */
public final class FileDialogs {
  private static File folder = new File(System.getProperty("user.dir"));

  private FileDialogs() {}

  public static Optional<Path> open(Component parent, String title) {
    JFileChooser chooser = chooser(title);
    return chosen(chooser, chooser.showOpenDialog(parent));
  }

  public static Optional<Path> folder(Component parent, String title) {
    JFileChooser chooser = chooser(title);
    chooser.setFileSelectionMode(JFileChooser.DIRECTORIES_ONLY);
    return chosen(chooser, chooser.showOpenDialog(parent));
  }

  /** Asks again before it gives a file that exists. */
  public static Optional<Path> save(Component parent, String title, String suggestedName) {
    JFileChooser chooser = chooser(title);
    chooser.setSelectedFile(new File(folder, suggestedName));
    return chosen(chooser, chooser.showSaveDialog(parent))
        .map(file -> withExtension(file, suggestedName))
        .filter(file -> !Files.exists(file)
            || JOptionPane.showConfirmDialog(
                    parent, "Replace " + file.getFileName() + "?", title, JOptionPane.YES_NO_OPTION)
                == JOptionPane.YES_OPTION);
  }

  /** A name that is typed without an extension gets the suggested one. */
  static Path withExtension(Path file, String suggestedName) {
    return file.toFile().getName().contains(".")
        ? file
        : Path.of(file + suggestedName.substring(suggestedName.lastIndexOf('.')));
  }

  private static JFileChooser chooser(String title) {
    JFileChooser chooser = new JFileChooser(folder);
    chooser.setDialogTitle(title);
    return chooser;
  }

  private static Optional<Path> chosen(JFileChooser chooser, int answer) {
    if (answer != JFileChooser.APPROVE_OPTION) {
      return Optional.empty();
    }
    folder = chooser.getCurrentDirectory();
    return Optional.of(chooser.getSelectedFile().toPath());
  }
}
