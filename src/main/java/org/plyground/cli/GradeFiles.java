package org.plyground.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.plyground.course.grade.Feedback;
import org.plyground.course.grade.Grade;
import org.plyground.course.grade.Gradebook;
import org.plyground.game.BadInputException;
import org.plyground.game.UserText;
import org.plyground.store.SafeFile;

/** The folder of {@code grade --out}. It is up to date after each grade, so a stop loses none. */
final class GradeFiles {
  private final Path table;
  private final List<Path> pages = new ArrayList<>();
  private final List<Grade> grades = new ArrayList<>();

  /** Refuses now, and not after the last submission, what would overwrite a teacher's changes. */
  GradeFiles(Path folder, List<Path> submissions) throws IOException {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new BadInputException("--out " + folder + ": expected a folder, found a file");
    }
    table = unused(folder.resolve("grades.csv"));
    Path real = real(folder.toAbsolutePath());
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (Path submission : submissions) {
      if (real.startsWith(submission.toRealPath())) {
        throw new BadInputException(
            "expected --out to be outside the submissions, found it in " + submission);
      }
      String own = UserText.printable(Gradebook.name(submission)).replace('?', '_');
      String name = own;
      for (int copy = 2; !names.add(name); copy++) {
        name = own + "-" + copy;
      }
      pages.add(unused(folder.resolve(name + ".txt")));
    }
    Files.createDirectories(folder);
  }

  /** The path through any links, though its end may not exist yet. */
  private static Path real(Path path) throws IOException {
    Path parent = path.getParent();
    return parent == null || Files.exists(path)
        ? path.toRealPath()
        : real(parent).resolve(path.getFileName()).normalize();
  }

  private static Path unused(Path file) {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException(file + " is there already; give --out another folder");
    }
    return file;
  }

  /** Takes the grades in the order of the submissions. */
  void add(Grade grade) throws IOException {
    SafeFile.write(pages.get(grades.size()), Feedback.page(grade));
    grades.add(grade);
    SafeFile.write(table, out -> Gradebook.csv(grades, out));
  }
}
