package org.plyground.game;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Objects;

/** Plain words for the JDK's file errors, some of which leave their reason to their type. */
public final class FileErrors {
  private FileErrors() {}

  /** The reason, without the file's name. */
  public static String reason(IOException error) {
    if (error instanceof AccessDeniedException) {
      return "permission denied";
    } else if (error instanceof NoSuchFileException) {
      return "no such file";
    } else if (error instanceof FileAlreadyExistsException
        || error instanceof NotDirectoryException) {
      return "a file stands where a folder should be";
    }
    return Objects.requireNonNullElse(
        error instanceof FileSystemException named ? named.getReason() : error.getMessage(),
        "the system gave no reason");
  }

  /** The reason, after the file's name if the error knows it. */
  public static String describe(IOException error) {
    return (error instanceof FileSystemException named ? named.getFile() + ": " : "")
        + reason(error);
  }

  /** Names the user's file. The cause may name a draft or a lock or, on a full disk, nothing. */
  public static IOException cannotWrite(Path file, IOException cause) {
    return new IOException("cannot write " + file + ": " + reason(cause), cause);
  }
}
