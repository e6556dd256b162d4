package org.plyground.course;

import java.nio.file.Path;
import org.plyground.course.compile.CompileException;
import org.plyground.course.compile.Sources;
import org.plyground.game.BadInputException;
import org.plyground.game.Decision;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Player;
import org.plyground.game.Position;

/**
 * A student's folder as a player. At each new game it compiles whatever has changed there. Code
 * that cannot be run is bad input, and a fault during a game is a forfeit.
 */
public final class CoursePlayer implements Player {
  private record Build(Sources sources, Jvm jvm, Contestant contestant) {}

  private final Path folder;
  private Build build;

  public CoursePlayer(Path folder, Game game) {
    if (!game.name().equals(Contestant.GAME.name())) {
      throw new BadInputException("a course player plays only Sim on 6 dots, not " + game.name());
    }
    Sources.require(folder);
    this.folder = folder;
    build = compile(folder, read(folder), Job.NONE);
  }

  @Override
  public Decision choose(Position position, Job job) {
    if (!build.contestant().continues(position)) {
      Sources sources = read(folder);
      if (!sources.equals(build.sources())) {
        Build fresh = compile(folder, sources, job);
        close();
        build = fresh;
      }
    }
    return build.contestant().answer(position, job).decision();
  }

  private static Sources read(Path folder) {
    try {
      return Sources.read(folder);
    } catch (CompileException e) {
      throw refusal(folder, Fault.of(Fault.Kind.COMPILE, String.valueOf(e.getMessage())));
    }
  }

  private static Build compile(Path folder, Sources sources, Job job) {
    Submission submission = Submission.of(sources, job);
    if (!submission.faults().isEmpty()) {
      throw refusal(folder, submission.faults().get(0));
    }
    Jvm jvm = new Jvm(submission.program().orElseThrow());
    return new Build(sources, jvm, new Contestant(jvm, Contestant.MOVE_LIMIT));
  }

  private static BadInputException refusal(Path folder, Fault fault) {
    String why = fault.kind() == Fault.Kind.UNSAFE ? " is unsafe" : " does not compile";
    return new BadInputException("the Player in " + folder + why + "\n" + fault.detail());
  }

  @Override
  public void close() {
    build.jvm().close();
  }
}
