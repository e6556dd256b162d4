package org.plyground.course;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.plyground.course.compile.CompileException;
import org.plyground.course.compile.Javac;
import org.plyground.course.compile.Sources;
import org.plyground.course.guard.Bytecode;
import org.plyground.course.guard.CallGraph;
import org.plyground.course.guard.Member;
import org.plyground.course.guard.Reach;
import org.plyground.course.harness.Program;
import org.plyground.course.harness.StudentGraph;
import org.plyground.course.harness.StudentPlayer;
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
      return Patience.await(() -> Building.build(sources), TIME_TO_COMPILE, job);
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

  private static Submission rejected(Fault fault) {
    return new Submission(List.of(fault), Optional.empty(), Optional.empty());
  }

  /** Apart, so that a Java without a compiler never loads it. */
  private static final class Building {
    static Submission build(Sources sources) throws IOException, CompileException {
      try (Javac javac = new Javac(sources, Kit.source("Move"))) {
        String graph = javac.find("Graph");
        try {
          return check(javac.compile(List.of("Graph", "Player")), graph, javac.find("Player"));
        } catch (CompileException brokenPlayer) {
          Submission graphAlone = check(javac.compile(List.of("Graph")), graph, "");
          List<Fault> faults = new ArrayList<>(graphAlone.faults());
          faults.add(Fault.of(Fault.Kind.COMPILE, String.valueOf(brokenPlayer.getMessage())));
          return new Submission(faults, graphAlone.program(), Optional.empty());
        }
      }
    }

    private static Submission check(Map<String, byte[]> classes, String graph, String player) {
      Bytecode code = new Bytecode(classes);
      List<Member> playing = code.methods(player, Building::isPlayerEntry);
      Reach reach = new Reach(
          code,
          Stream.concat(code.methods(graph, Building::isGraphEntry).stream(), playing.stream())
              .toList());
      List<String> violations = reach.violations();
      if (!violations.isEmpty()) {
        return rejected(Fault.of(
            Fault.Kind.UNSAFE,
            String.join(" is not allowed\n", violations) + " is not allowed\nNothing was run."));
      }
      CallGraph calls = new CallGraph(code, playing);
      Design design = new Design(calls.constructs(graph), calls.recursesOutside(graph));
      return new Submission(
          List.of(),
          Optional.of(new Program(graph, player, reach.pruned())),
          player.isEmpty() ? Optional.empty() : Optional.of(design));
    }

    private static boolean isGraphEntry(Member method) {
      return method.signature().equals("<init>(I)V")
          || method.name().equals("main")
          || Arrays.stream(StudentGraph.Call.values())
              .anyMatch(call -> call.method.equals(method.name()));
    }

    private static boolean isPlayerEntry(Member method) {
      return method.signature().equals("<init>()V")
          || StudentPlayer.isMove(method.name())
          || StudentPlayer.isEval(method.name());
    }
  }
}
