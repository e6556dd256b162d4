package org.plyground.game;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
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
    String text = readUnchecked(file, mostMegabytes);
    return BadInputException.within(name(file), () -> requirePlain(text));
  }

  /** The same without {@link #requirePlain}, for a file that may turn out not to matter. */
  public static String readUnchecked(Path file, int mostMegabytes) {
    int most = mostMegabytes << 20;
    // Standard input stays open, since a game in the terminal goes on reading it.
    try (InputStream opened = isStandardInput(file) ? null : Files.newInputStream(file)) {
      byte[] bytes = (opened == null ? System.in : opened).readNBytes(most + 1);
      if (bytes.length > most) {
        throw new BadInputException(
            name(file) + ": expected at most " + mostMegabytes + " MB of text, found more");
      }
      String text = new String(bytes, StandardCharsets.UTF_8);
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (IOException e) {
      String why =
          Files.isDirectory(file) ? "expected a file, found a folder" : FileErrors.reason(e);
      throw new BadInputException(name(file) + ": " + why, e);
    }
  }

  /** Refuses what a word processor saves, or PowerShell's {@code >}, which writes UTF-16. */
  public static String requirePlain(String text) {
    if (text.indexOf('\0') >= 0) {
      throw new BadInputException(
          "expected plain text, found UTF-16 or binary data; save it as UTF-8 text");
    }
    return text;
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
