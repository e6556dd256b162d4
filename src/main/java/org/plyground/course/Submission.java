package org.plyground.course;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.plyground.course.compile.CompileException;
import org.plyground.course.compile.Sources;
import org.plyground.course.harness.Program;
import org.plyground.game.BadInputException;
import org.plyground.game.Job;

/**
 * A student's sources, compiled and checked.
 *
 * @param program what may run; empty if the Graph does not compile or anything is unsafe
 * @param design empty if there is no Player to run
 */
public record Submission(List<Fault> faults, Optional<Program> program, Optional<Design> design) {
  /** What the bytecode shows of how the Player is built. */
  public record Design(boolean makesGraphs, boolean recursive) {}

  private static final Duration TIME_TO_COMPILE = Duration.ofSeconds(60);

  /** Throws {@link BadInputException} on a Java that cannot compile. */
  public static void requireJdk() {
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      throw new BadInputException("compiling a submission needs a JDK, and the Java in "
          + System.getProperty("java.home") + " has no compiler; install JDK 17 or later");
    }
  }

  public static Submission of(Sources sources, Job job) {
    requireJdk();
    try {
      return Patience.await(() -> Builder.build(sources), TIME_TO_COMPILE, job);
    } catch (TimeoutException e) {
      return rejected("the compiler took more than " + TIME_TO_COMPILE.toSeconds() + " s");
    } catch (ExecutionException e) {
      return rejected(
          e.getCause() instanceof CompileException known
              ? String.valueOf(known.getMessage())
              : "the compiler gave up: " + e.getCause());
    }
  }

  public static Submission rejected(String why) {
    return rejected(Fault.of(Fault.Kind.COMPILE, why));
  }

  static Submission rejected(Fault fault) {
    return new Submission(List.of(fault), Optional.empty(), Optional.empty());
  }
}
