package org.plyground.course.grade;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.plyground.course.Contestant;
import org.plyground.course.Fault;
import org.plyground.course.Fault.Kind;
import org.plyground.course.Jvm;
import org.plyground.course.Submission;
import org.plyground.course.compile.CompileException;
import org.plyground.course.compile.Sources;
import org.plyground.course.grade.Mark.Note;
import org.plyground.course.harness.Reply;
import org.plyground.course.harness.Reply.Status;
import org.plyground.course.harness.Request;
import org.plyground.course.harness.Task;
import org.plyground.game.Job;
import org.plyground.solve.Solver;

/** The grading of one submission: its Graph, then its Player, and the notes on each. */
final class Examination {
  private record Check(Task task, String name) {}

  private static final List<Check> CHECKS = List.of(
      new Check(Task.CONSTRUCTOR, "Graph(N)"),
      new Check(Task.ADD_EDGE, "addEdge and getEdge"),
      new Check(Task.REMOVE_EDGE, "removeEdge"),
      new Check(Task.IS_EDGE, "isEdge"),
      new Check(Task.DEGREE, "degree(v)"),
      new Check(Task.COLOUR_DEGREE, "degree(v, w)"),
      new Check(Task.PRINT_EDGES, "printEdges"),
      new Check(Task.TRIANGLES, "isCycleOfLength(3, w)"));

  private final Plan plan;
  private final Turns turns;
  private final Job job;
  private final List<Fault> faults = new ArrayList<>();
  private final Map<String, Boolean> checks = new LinkedHashMap<>();
  private final Map<Mark, Note> notes = new EnumMap<>(Mark.class);

  Examination(Plan plan, Turns turns, Job job) {
    this.plan = plan;
    this.turns = turns;
    this.job = job;
  }

  Grade grade(Path folder, Solver solver) {
    Submission submission = turns.together(() -> load(folder));
    faults.addAll(submission.faults());
    Optional<Strength> strength = Optional.empty();
    if (submission.program().isPresent()) {
      try (Jvm jvm = new Jvm(submission.program().get())) {
        examineGraph(jvm);
        strength = submission.design().map(design -> examinePlayer(jvm, design, solver));
      }
    }
    return new Grade(folder, faults, checks, notes, strength);
  }

  private Submission load(Path folder) {
    try {
      return Submission.of(Sources.read(folder), job);
    } catch (CompileException e) {
      return Submission.rejected(String.valueOf(e.getMessage()));
    }
  }

  private void examineGraph(Jvm jvm) {
    for (Check check : CHECKS) {
      Reply reply = turns.againAloneIf(
          first -> first.status() == Status.TIMED_OUT,
          () -> ask(jvm, check.task(), plan.checkLimit()));
      checks.put(check.name(), reply.done());
      if (!reply.done()) {
        add(graphFault(check, reply));
      }
      // The next checks would most likely wait for the same loop.
      if (reply.status() == Status.TIMED_OUT) {
        return;
      }
    }
    note(Mark.MAIN_RUNS, jvm, Task.MAIN);
    note(Mark.LONGER_CYCLES, jvm, Task.LONGER_CYCLES);
    note(Mark.PRINT_LAYOUT, jvm, Task.PRINT_LAYOUT);
    note(Mark.OTHER_SIZES, jvm, Task.OTHER_SIZES);
  }

  private static Fault graphFault(Check check, Reply reply) {
    String what = "checking " + check.name() + " " + reply.text();
    return switch (reply.status()) {
      case MISSING -> Fault.of(Kind.GRAPH, reply.text());
      case WRONG -> Fault.of(Kind.GRAPH, reply.text(), reply);
      case THREW -> Fault.of(Kind.GRAPH, what, reply);
      case TIMED_OUT -> Fault.of(Kind.TIMEOUT, what, reply);
      default -> Fault.of(Kind.CRASH, what, reply);
    };
  }

  /** One slip may fail many checks, and is told once. */
  private void add(Fault fault) {
    if (faults.stream()
        .noneMatch(known -> known.equals(fault)
            || (!fault.trace().isEmpty() && known.trace().equals(fault.trace())))) {
      faults.add(fault);
    }
  }

  private Strength examinePlayer(Jvm jvm, Submission.Design design, Solver solver) {
    Tournament tournament = new Tournament(new Contestant(jvm, plan.moveLimit()), plan, turns);
    Strength strength = tournament.play(solver, job);
    faults.addAll(tournament.faults());
    notes.put(Mark.ONE_GRAPH, Note.of(!design.makesGraphs(), "it can reach new Graph(...)"));
    notes.put(Mark.RECURSIVE_SEARCH, Note.of(design.recursive(), "no method calls itself"));
    note(Mark.EVAL_SIGN, jvm, Task.EVAL);
    return strength;
  }

  private void note(Mark mark, Jvm jvm, Task task) {
    Reply reply = turns.together(() -> ask(jvm, task, plan.moveLimit()));
    // A test may well end with a successful exit.
    boolean exitedWell = task == Task.MAIN && reply.text().equals("called System.exit(0)");
    String where = reply.status() == Status.WRONG ? ", on " + reply.position() : "";
    String why = Fault.of(Kind.GRAPH, reply.text(), reply).summary();
    notes.put(mark, Note.of(reply.done() || exitedWell, why + where));
  }

  private Reply ask(Jvm jvm, Task task, Duration limit) {
    return jvm.ask(new Request(task, limit, List.of()), job);
  }
}
