package org.plyground.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.plyground.course.Kit;

/** How long grading takes, for the kit alone and for classes of its copies. */
public final class CourseBench {
  private CourseBench() {}

  public static void main(String[] args) throws IOException {
    for (int size : new int[] {1, 10, 100}) {
      Path handedIn = Path.of("target", "bench-class-" + size);
      for (int i = 0; i < size; i++) {
        Path folder = Files.createDirectories(handedIn.resolve("submission-" + i));
        for (Map.Entry<String, String> file : Kit.filesFor(folder, false).entrySet()) {
          Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
      }
      Bench.command("grade, a class of " + size, "grade", "--class", handedIn, "--json");
    }
  }
}
