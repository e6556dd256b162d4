package org.plyground.course.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.Arrays;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.plyground.course.harness.Reply.Status;

/**
 * The main class of a submission's JVM. It reads a {@link Program} and then answers requests. The
 * real standard streams are its alone: the student's code gets stand-ins and may not name a file
 * descriptor, so nothing that it prints can pass for a reply.
 */
public final class Harness {
  private static final int MOST_FRAMES = 4;
  private static final String NO_MEMORY = "ran out of memory";

  private final DataOutputStream replies =
      new DataOutputStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)));
  private final Tail console = new Tail();
  private final Program program;

  /** Given up when memory runs out, to leave room for saying so. */
  private final AtomicReference<byte @Nullable []> reserve =
      new AtomicReference<>(new byte[4 << 20]);

  private volatile Thread worker = Thread.currentThread();
  private volatile long started;
  private volatile @Nullable StudentGraph graph;
  private @Nullable StudentPlayer player;
  private ClassLoader loader;

  private Harness(Program program) {
    this.program = program;
    loader = program.newLoader();
  }

  public static void main(String[] args) throws InterruptedException {
    DataInputStream requests =
        new DataInputStream(new BufferedInputStream(new FileInputStream(FileDescriptor.in)));
    try {
      Harness harness = new Harness(Program.read(requests));
      Runtime.getRuntime()
          .addShutdownHook(
              new Thread(() -> harness.interrupt(Status.EXITED, "called System.exit")));
      harness.send(Reply.of(Status.DONE, "ready", Duration.ZERO));
      while (true) {
        harness.serve(Request.read(requests));
      }
    } catch (IOException graderIsGone) {
      Runtime.getRuntime().halt(0);
    }
  }

  private void serve(Request request) throws InterruptedException {
    PrintStream printed = new PrintStream(console, false, UTF_8);
    System.setIn(InputStream.nullInputStream());
    System.setOut(printed);
    System.setErr(printed);
    started = System.nanoTime();
    FutureTask<Reply> answer = new FutureTask<>(() -> attempt(request));
    worker = new Thread(answer);
    worker.start();
    long millis = request.limit().toMillis();
    try {
      send(answer.get(millis, TimeUnit.MILLISECONDS));
    } catch (ExecutionException e) {
      interrupt(Status.THREW, "threw an exception that cannot be shown");
    } catch (TimeoutException e) {
      // A leak slows to a crawl before the JVM gives up on it.
      Runtime jvm = Runtime.getRuntime();
      if (jvm.totalMemory() - jvm.freeMemory() > 0.95 * jvm.maxMemory()) {
        interrupt(Status.OUT_OF_MEMORY, NO_MEMORY);
      } else {
        interrupt(Status.TIMED_OUT, "took more than " + millis / 1000.0 + " s");
      }
      jvm.halt(0);
    }
  }

  /** Tells where the student's code is, when it is not going to return. */
  private void interrupt(Status status, String text) {
    reserve.set(null);
    send(reply(status, text, worker.getStackTrace()));
  }

  private Reply attempt(Request request) {
    try {
      return reply(Status.DONE, perform(request), new StackTraceElement[0]);
    } catch (Mismatch e) {
      return reply(e.status, String.valueOf(e.getMessage()), new StackTraceElement[0]);
    } catch (Throwable error) {
      return crash(error);
    }
  }

  private Reply crash(Throwable error) {
    try {
      Throwable cause = error.getCause();
      if (cause != null
          && (error instanceof InvocationTargetException
              || error instanceof ExceptionInInitializerError)) {
        return crash(cause);
      } else if (error instanceof OutOfMemoryError) {
        reserve.set(null);
        return reply(Status.OUT_OF_MEMORY, NO_MEMORY, error.getStackTrace());
      }
      return reply(Status.THREW, "threw " + error, error.getStackTrace());
    } catch (Throwable ownMethodFailed) {
      // The student's exception must not leave this thread, which alone is under the clock.
      throw new IllegalStateException();
    }
  }

  private String perform(Request request) throws ReflectiveOperationException, Mismatch {
    if (request.task() == Task.MOVE) {
      return Objects.requireNonNull(player).move(request.lines());
    }
    player = null;
    console.clear();
    // Static fields must not carry one game into the next. Without them, compiled code can stay.
    if (program.hasStaticState()) {
      loader = program.newLoader();
    }
    StudentGraph fresh = new StudentGraph(loader.loadClass(program.graph()));
    graph = fresh;
    switch (request.task()) {
      case NEW_GAME -> player = new StudentPlayer(loader.loadClass(program.player()), fresh);
      case EVAL -> new StudentPlayer(loader.loadClass(program.player()), fresh).checkEval();
      default -> new GraphChecks(fresh, console).run(request.task());
    }
    return "";
  }

  private Reply reply(Status status, String text, StackTraceElement[] stack) {
    Duration time = Duration.ofNanos(System.nanoTime() - started);
    String trace = Arrays.stream(stack)
        .filter(frame -> Program.LOADER.equals(frame.getClassLoaderName()))
        .map(frame ->
            frame.getFileName() + ":" + frame.getLineNumber() + ", in " + frame.getMethodName())
        .distinct()
        .limit(MOST_FRAMES)
        .collect(Collectors.joining("\n"));
    StudentGraph used = graph;
    String position = used == null ? "" : Line.notation(used.lines());
    return new Reply(status, text, position, trace, console.lastLines(), time);
  }

  private synchronized void send(Reply reply) {
    try {
      reply.write(replies);
      replies.flush();
    } catch (IOException graderIsGone) {
      Runtime.getRuntime().halt(0);
    }
  }
}
