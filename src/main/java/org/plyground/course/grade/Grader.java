package org.plyground.course.grade;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.plyground.course.Contestant;
import org.plyground.course.Submission;
import org.plyground.game.Job;
import org.plyground.solve.Solver;

/** Grades submissions side by side, one on each core. */
public final class Grader {
  /** Takes each grade, in the order of the submissions. */
  public interface Listener {
    void graded(Grade grade) throws IOException;
  }

  /** Each may fill the heap of its JVM. */
  private static final int MOST_AT_ONCE = 8;

  private final Plan plan;
  private final Turns turns = new Turns();
  private final Solver solver = new Solver(Contestant.SIM.hints());

  public Grader(Plan plan) {
    Submission.requireJdk();
    this.plan = plan;
    solver.tabulate(Contestant.GAME.rules().start(), Job.NONE);
  }

  public Grade grade(Path folder, Job job) {
    return new Examination(plan, turns, job).grade(folder, solver);
  }

  public void grade(List<Path> folders, Listener listener, Job job)
      throws IOException, InterruptedException, ExecutionException {
    ExecutorService pool = Executors.newFixedThreadPool(
        Math.min(Runtime.getRuntime().availableProcessors(), MOST_AT_ONCE));
    Job each = () -> job.cancelled() || pool.isShutdown();
    try {
      List<Future<Grade>> grades =
          folders.stream().map(folder -> pool.submit(() -> grade(folder, each))).toList();
      for (int next = 0; next < grades.size(); ) {
        try {
          listener.graded(grades.get(next).get(100, TimeUnit.MILLISECONDS));
          next++;
        } catch (TimeoutException notYet) {
          job.check();
        }
        job.progress(() ->
            "graded " + grades.stream().filter(Future::isDone).count() + " of " + grades.size());
      }
    } finally {
      pool.shutdownNow();
      // Each examination ends its JVM on the way out.
      pool.awaitTermination(10, TimeUnit.SECONDS);
    }
  }
}
