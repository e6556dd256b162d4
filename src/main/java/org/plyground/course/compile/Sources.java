package org.plyground.course.compile;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipException;
import org.plyground.game.BadInputException;
import org.plyground.game.FileErrors;
import org.plyground.game.UserText;

/**
 * The text of a submission's Java files, by their paths within it. A zip is read where it lies and
 * never unpacked, so its names cannot steer a write.
 */
public record Sources(SortedMap<String, String> files) {
  public static final int MOST_MEGABYTES = 4;

  /** Throws {@link BadInputException} unless the path could be a submission. */
  public static void require(Path path) {
    if (!Files.exists(path)) {
      throw new BadInputException(path + ": no such folder or zip");
    } else if (!isSubmission(path)) {
      throw new BadInputException(
          path + ": expected a folder or a zip, found another file; name the folder that holds it");
    }
  }

  public static boolean isSubmission(Path path) {
    return Files.isDirectory(path) || (Files.isRegularFile(path) && hasSuffix(path, ".zip"));
  }

  /** What editors, version control and macOS leave behind. */
  public static boolean isHidden(Path path) {
    String name = String.valueOf(path.getFileName());
    return name.startsWith(".") || name.equals("__MACOSX");
  }

  public static Sources read(Path submission) throws CompileException {
    Sources sources = new Sources(new TreeMap<>());
    try {
      Path root = submission.toRealPath();
      if (!Files.isDirectory(root)) {
        sources.addZip(root, "");
        return sources;
      }
      sources.addFolder(root, "");
      if (sources.files.isEmpty()) {
        // Course websites put each student's upload in a folder.
        for (Path zip : find(root, ".zip")) {
          sources.addZip(zip, root.relativize(zip) + "/");
        }
      }
      return sources;
    } catch (ZipException | ProviderNotFoundException e) {
      throw new CompileException("the zip cannot be read: " + e.getMessage());
    } catch (IOException e) {
      throw new CompileException("cannot read " + FileErrors.describe(e));
    } catch (BadInputException e) {
      throw new CompileException(String.valueOf(e.getMessage()));
    }
  }

  private void addZip(Path zip, String prefix) throws IOException, CompileException {
    // Any bytes are a name in Latin-1, whatever system made the zip.
    try (FileSystem inside = FileSystems.newFileSystem(zip, Map.of("encoding", "ISO-8859-1"))) {
      addFolder(inside.getPath("/"), prefix);
    }
  }

  private void addFolder(Path root, String prefix) throws IOException, CompileException {
    long size = files.values().stream().mapToLong(String::length).sum();
    for (Path file : find(root, ".java")) {
      String text = UserText.readUnchecked(file, MOST_MEGABYTES);
      size += text.length();
      if (size > MOST_MEGABYTES << 20) {
        throw new CompileException(
            "expected at most " + MOST_MEGABYTES + " MB of Java source, found more");
      }
      files.put(prefix + root.relativize(file).toString().replace('\\', '/'), text);
    }
  }

  /** Links are not followed, since they may lead to somebody else's files. */
  private static List<Path> find(Path root, String suffix) throws IOException {
    List<Path> found = new ArrayList<>();
    Files.walkFileTree(root, new SimpleFileVisitor<>() {
      @Override
      public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
        return isHidden(folder) && !folder.equals(root)
            ? FileVisitResult.SKIP_SUBTREE
            : FileVisitResult.CONTINUE;
      }

      @Override
      public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
        if (attributes.isRegularFile() && hasSuffix(file, suffix) && !isHidden(file)) {
          found.add(file);
        }
        return FileVisitResult.CONTINUE;
      }
    });
    return found;
  }

  private static boolean hasSuffix(Path file, String suffix) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(suffix);
  }
}
