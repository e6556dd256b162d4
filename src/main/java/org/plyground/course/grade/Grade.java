package org.plyground.course.grade;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.plyground.course.Fault;

/**
 * All that was found out about one submission.
 *
 * @param checks for each part of Graph that was checked, whether it is right
 * @param notes the marks that could be tried
 * @param strength empty if there was no Player to run
 */
public record Grade(
    Path folder,
    List<Fault> faults,
    Map<String, Boolean> checks,
    Map<Mark, Mark.Note> notes,
    Optional<Strength> strength) {

  /** The kinds of its faults, each once. */
  public String kinds() {
    return faults.stream()
        .map(fault -> fault.kind().toString())
        .distinct()
        .collect(Collectors.joining(" "));
  }
}
