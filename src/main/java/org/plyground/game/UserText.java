package org.plyground.game;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Text that comes from a user: reading it from a file, and showing a piece of it in a message. */
public final class UserText {
  public static final int MOST_MEGABYTES = 64;

  private static final int LONGEST_QUOTE = 60;

  private UserText() {}

  /** The text of a UTF-8 file, or of standard input if its name is {@code -}. */
  public static String read(Path file) {
    return read(file, MOST_MEGABYTES);
  }

  public static String read(Path file, int mostMegabytes) {
    int most = mostMegabytes << 20;
    try (InputStream in = isStandardInput(file) ? System.in : Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(most + 1);
      if (bytes.length > most) {
        throw new BadInputException(
            name(file) + ": expected at most " + mostMegabytes + " MB of text, found more");
      }
      String text = new String(bytes, StandardCharsets.UTF_8);
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (NoSuchFileException e) {
      throw new BadInputException(name(file) + ": no such file", e);
    } catch (IOException e) {
      String why = e instanceof AccessDeniedException ? "permission denied" : e.getMessage();
      throw new BadInputException(
          name(file) + ": " + (Files.isDirectory(file) ? "expected a file, found a folder" : why),
          e);
    }
  }

  /** What a message calls the file. */
  public static String name(Path file) {
    return isStandardInput(file) ? "standard input" : file.toString();
  }

  private static boolean isStandardInput(Path file) {
    return file.toString().equals("-");
  }

  /** The text in quotation marks: short, on one line, and with nothing that steers a terminal. */
  public static String quote(String text) {
    String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    return "'" + shown.replaceAll("\\s", " ").replaceAll("[^ -~]", "?") + "'";
  }

  /** The text whole and on one line, with nothing that steers a terminal. */
  public static String printable(String text) {
    return text.replaceAll("\\s", " ").replaceAll("[\\p{C}\\p{Zl}\\p{Zp}]", "?");
  }
}
