package org.plyground.course;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.plyground.course.harness.Harness;
import org.plyground.course.harness.Program;
import org.plyground.course.harness.Reply;
import org.plyground.course.harness.Reply.Status;
import org.plyground.course.harness.Request;
import org.plyground.game.Job;

/** A submission's own JVM. It starts at the first request, and again after one that ended it. */
public final class Jvm implements AutoCloseable {
  public static final int MEGABYTES = 512;

  /** The harness keeps the time itself. This much later it is taken to be stuck. */
  private static final Duration GRACE = Duration.ofSeconds(3);

  private static final Duration TIME_TO_START = Duration.ofSeconds(60);

  private interface Message {
    void writeTo(DataOutputStream out) throws IOException;
  }

  private final Program program;
  private @Nullable Process process;

  public Jvm(Program program) {
    this.program = program;
  }

  public Reply ask(Request request, Job job) {
    job.check();
    boolean usable = false;
    try {
      Process running = process != null ? process : start(job);
      Reply reply = exchange(running, request::write, request.limit().plus(GRACE), job);
      // Ctrl-C reaches that JVM too, and its end is then no fault of the student's.
      job.check();
      usable = !reply.status().endsJvm();
      return reply;
    } finally {
      if (!usable) {
        close();
      }
    }
  }

  private Process start(Job job) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    String code =
        Harness.class.getProtectionDomain().getCodeSource().getLocation().toString();
    ProcessBuilder builder = new ProcessBuilder(
            java,
            "-Xmx" + MEGABYTES + "m",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:-OmitStackTraceInFastThrow",
            "-XX:+DisplayVMOutputToStderr",
            "-Xlog:disable",
            "-Djava.awt.headless=true",
            "-cp",
            Path.of(URI.create(code)).toString(),
            Harness.class.getName())
        .directory(new File(System.getProperty("java.io.tmpdir")))
        .redirectError(Redirect.DISCARD);
    // These would add options, and so lift the limits.
    List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS")
        .forEach(builder.environment()::remove);
    try {
      Process started = builder.start();
      process = started;
      if (!exchange(started, program::write, TIME_TO_START, job).done()) {
        job.check();
        throw new IOException(java + " did not answer");
      }
      return started;
    } catch (IOException e) {
      throw new UncheckedIOException("cannot start a JVM for the submission: " + e.getMessage(), e);
    }
  }

  private static Reply exchange(Process process, Message message, Duration limit, Job job) {
    try {
      return Patience.await(
          () -> {
            DataOutputStream out = new DataOutputStream(process.getOutputStream());
            message.writeTo(out);
            out.flush();
            Reply reply = Reply.read(new DataInputStream(process.getInputStream()));
            return reply.status() == Status.EXITED ? reply.exitedWith(process.waitFor()) : reply;
          },
          limit,
          job);
    } catch (TimeoutException e) {
      return Reply.of(Status.TIMED_OUT, "did not answer in " + limit.toSeconds() + " s", limit);
    } catch (ExecutionException e) {
      return Reply.of(Status.EXITED, "brought its JVM down", Duration.ZERO);
    }
  }

  @Override
  public void close() {
    if (process != null) {
      process.destroyForcibly();
      process = null;
    }
  }
}
