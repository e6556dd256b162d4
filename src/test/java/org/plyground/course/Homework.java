package org.plyground.course;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.plyground.course.compile.Sources;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.text.MoveList;

/**
 * A small submission for a test to spoil. It starts with a Graph that follows the homework's hint,
 * and a Player that draws the first free line. A character of its files is a byte on the disk.
 */
public final class Homework {
  static final String GRAPH = graph();
  static final String PLAYER = """
      public class Player {
        public Move chooseMove(Graph g) {
          // first
          for (int u = 0; ; u++) for (int v = 0; v < u; v++) if (!g.isEdge(u, v)) return new Move(u, v);
        }
        // more
      }
      """;
  static final String MOVE =
      "class Move { int source, target; Move(int s, int t) { source = s; target = t; } }";

  private final TreeMap<String, String> files =
      new TreeMap<>(Map.of("Graph.java", GRAPH, "Player.java", PLAYER));

  private static String graph() {
    try (InputStream in = Homework.class.getResourceAsStream("Graph.txt")) {
      return new String(in.readAllBytes(), ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Position after(String moves) {
    return MoveList.read(moves, Contestant.GAME, Contestant.GAME.rules().start())
        .end();
  }

  public Homework with(String path, String text) {
    files.put(path, text);
    return this;
  }

  public Homework without(String path) {
    files.remove(path);
    return this;
  }

  public Homework inGraph(String old, String replacement) {
    return edit("Graph.java", old, replacement);
  }

  public Homework inPlayer(String old, String replacement) {
    return edit("Player.java", old, replacement);
  }

  /** The Player runs this, on line 3, before each move. */
  public Homework first(String statements) {
    return inPlayer("// first", statements);
  }

  private Homework edit(String path, String old, String replacement) {
    assertThat(files.get(path)).contains(old);
    return with(path, files.get(path).replace(old, replacement));
  }

  public Submission build() {
    return Submission.of(new Sources(files), Job.NONE);
  }

  public Path writeTo(Path folder) throws IOException {
    Files.createDirectories(folder);
    for (Map.Entry<String, String> file : files.entrySet()) {
      Path path = folder.resolve(file.getKey());
      Files.createDirectories(path.getParent());
      Files.writeString(path, file.getValue(), ISO_8859_1);
    }
    return folder;
  }

  public Path zipTo(Path zip) throws IOException {
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip), ISO_8859_1)) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        out.putNextEntry(new ZipEntry(file.getKey()));
        out.write(file.getValue().getBytes(ISO_8859_1));
      }
    }
    return zip;
  }
}
