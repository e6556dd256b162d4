package org.plyground.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.plyground.course.Kit;
import org.plyground.game.BadInputException;
import org.plyground.game.Job;
import org.plyground.store.SafeFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "kit",
    description = "Write the Sim homework's classes. No file is overwritten.",
    footer = {"  plyground kit answers", "  plyground kit my-homework --starter"})
final class KitCommand extends Subcommand {
  @Parameters(paramLabel = "FOLDER", description = "Where to write them; it is made if need be.")
  private Path folder;

  @Option(names = "--starter", description = "Write the signatures and tests, without the answers.")
  private boolean starter;

  @Override
  void run(Job job) throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new BadInputException(folder + ": expected a folder, found a file");
    }
    List<Path> written = new ArrayList<>();
    List<Path> kept = new ArrayList<>();
    for (Map.Entry<String, String> source : Kit.filesFor(folder, starter).entrySet()) {
      Path file = folder.resolve(source.getKey());
      if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
        kept.add(file);
      } else {
        SafeFile.write(file, source.getValue());
        written.add(file);
      }
    }
    if (json) {
      out().println(new Json().with("written", names(written)).with("kept", names(kept)));
    } else {
      written.forEach(file -> out().println("wrote " + file));
      kept.forEach(file -> out().println("kept " + file + ", which was there already"));
    }
  }

  private static List<String> names(List<Path> files) {
    return files.stream().map(Path::toString).toList();
  }
}
