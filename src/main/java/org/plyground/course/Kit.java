package org.plyground.course;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.plyground.game.UserText;

/** The homework's classes as source, from the folder {@code kit}. */
public final class Kit {
  private static final String TESTS = "  /** Tests every method";
  private static final Pattern NOT_CODE =
      Pattern.compile("//.*|/\\*(?s:.*?)\\*/|\"(?:[^\"\\\\\\n]|\\\\.)*+\"|'\\\\?.'");
  private static final Pattern MOVE = Pattern.compile("\\b(?:class|record)\\s+Move\\b");

  private Kit() {}

  /** The text of each file that a folder needs, by its name. A starter leaves out the answers. */
  public static Map<String, String> filesFor(Path folder, boolean starter) throws IOException {
    Map<String, String> files = new LinkedHashMap<>();
    String graph = source("Graph");
    files.put(
        "Graph.java",
        starter
            ? resource("starter/Graph.txt") + "\n" + graph.substring(graph.indexOf(TESTS))
            : graph);
    files.put("Player.java", starter ? resource("starter/Player.txt") : source("Player"));
    files.put("RandomPlayer.java", source("RandomPlayer"));
    if (!declaresMove(folder)) {
      files.put("Move.java", source("Move"));
    }
    return files;
  }

  static String source(String className) {
    return resource("/kit/" + className + ".java");
  }

  private static String resource(String name) {
    try (InputStream in = Objects.requireNonNull(Kit.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** It reads the text itself, since writing the kit needs no compiler. */
  private static boolean declaresMove(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      return false;
    }
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "[!.]*.java")) {
      for (Path file : files) {
        String text =
            Files.isRegularFile(file) ? UserText.readUnchecked(file, UserText.MOST_MEGABYTES) : "";
        String code = NOT_CODE.matcher(text).replaceAll(" ");
        if (MOVE.matcher(code).results().anyMatch(found -> depth(code, found.start()) == 0)) {
          return true;
        }
      }
    }
    return false;
  }

  private static int depth(String code, int index) {
    return code.chars().limit(index).map(c -> c == '{' ? 1 : c == '}' ? -1 : 0).sum();
  }
}
