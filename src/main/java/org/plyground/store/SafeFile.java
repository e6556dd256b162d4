package org.plyground.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.concurrent.ThreadLocalRandom;
import org.plyground.game.FileErrors;

/** Writes a file so that a kill or a full disk leaves either the old file or the new one. */
public final class SafeFile {
  /** The text of a file. */
  @FunctionalInterface
  public interface Content {
    void writeTo(Writer out) throws IOException;
  }

  private SafeFile() {}

  private interface Bytes {
    void writeTo(OutputStream out) throws IOException;
  }

  public static void write(Path file, String text) throws IOException {
    write(file, text.getBytes(UTF_8));
  }

  public static void write(Path file, byte[] bytes) throws IOException {
    replace(file, out -> out.write(bytes));
  }

  public static void write(Path file, Content content) throws IOException {
    replace(file, out -> {
      Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
      content.writeTo(text);
      text.flush();
    });
  }

  private static void replace(Path file, Bytes content) throws IOException {
    try {
      replaceTarget(target(file), content);
    } catch (IOException e) {
      throw FileErrors.cannotWrite(file, e);
    }
  }

  /** Writes a draft beside the file, forces it to the disk, and renames it in one step. */
  private static void replaceTarget(Path target, Bytes content) throws IOException {
    Path draft = beside(target, Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
    try {
      try (FileChannel channel =
          FileChannel.open(draft, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
        keepPermissions(target, draft);
        content.writeTo(Channels.newOutputStream(channel));
        channel.force(true);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** The companion that writers of a file lock, since each write replaces the file itself. */
  static FileChannel openLock(Path file) throws IOException {
    try {
      return FileChannel.open(
          beside(target(file), "lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    } catch (IOException e) {
      throw FileErrors.cannotWrite(file, e);
    }
  }

  /** The file that a name stands for, through any link, in a folder that now exists. */
  static Path target(Path file) throws IOException {
    if (!Files.exists(file)) {
      Path target = file.toAbsolutePath();
      Path folder = target.resolveSibling("");
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      return target;
    }
    // Renaming would replace a device or a write-protected file without a word.
    if (!Files.isRegularFile(file)) {
      throw new FileSystemException(file.toString(), null, "not an ordinary file");
    }
    if (!Files.isWritable(file)) {
      throw new FileSystemException(file.toString(), null, "the file is read-only");
    }
    return file.toRealPath();
  }

  /** A hidden companion of a file. */
  private static Path beside(Path file, String suffix) {
    return file.resolveSibling("." + file.getFileName() + "." + suffix);
  }

  private static void keepPermissions(Path target, Path draft) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    if (view != null && Files.exists(target)) {
      view.setPermissions(Files.getPosixFilePermissions(target));
    }
  }
}
