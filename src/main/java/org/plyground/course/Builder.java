package org.plyground.course;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.plyground.course.Submission.Design;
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

/** Compiles a submission, and passes on only the code that the guard has checked. */
final class Builder {
  private static final String NOT_RUN = "Nothing was run. The grader runs only code that keeps to"
      + " collections, maths, strings, random numbers, the clock and the console.";

  private Builder() {}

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
    List<Member> playing = code.methods(player, Builder::isPlayerEntry);
    Reach reach = new Reach(
        code,
        Stream.concat(code.methods(graph, Builder::isGraphEntry).stream(), playing.stream())
            .toList());
    List<String> violations = reach.violations();
    if (!violations.isEmpty()) {
      return Submission.rejected(Fault.of(
          Fault.Kind.UNSAFE,
          String.join(" is not allowed\n", violations) + " is not allowed\n" + NOT_RUN));
    }
    CallGraph calls = new CallGraph(code, playing);
    Design design = new Design(calls.constructs(graph), calls.recursesOutside(graph));
    return new Submission(
        List.of(),
        Optional.of(new Program(graph, player, code.hasStaticState(), reach.pruned())),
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
