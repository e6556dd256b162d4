package org.plyground.course.harness;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/**
 * How a task ended.
 *
 * @param text the answer, or else what went wrong
 * @param position the lines on the student's graph
 * @param trace the student's methods that were running, innermost first, one a line
 * @param printed the last lines that the student's code printed
 */
public record Reply(
    Status status, String text, String position, String trace, String printed, Duration time) {
  /** Well within what {@link DataOutput#writeUTF} can hold. */
  private static final int LONGEST_TEXT = 10_000;

  /** The ways in which a task can end. */
  public enum Status {
    DONE,
    /** An answer went against the homework. */
    WRONG,
    /** A method or field that the homework names is not there. */
    MISSING,
    THREW,
    EXITED,
    OUT_OF_MEMORY,
    TIMED_OUT;

    public boolean endsJvm() {
      return compareTo(EXITED) >= 0;
    }
  }

  public static Reply of(Status status, String text, Duration time) {
    return new Reply(status, text, "", "", "", time);
  }

  public boolean done() {
    return status == Status.DONE;
  }

  /** Only the JVM's parent learns the status that was given to {@code System.exit}. */
  public Reply exitedWith(int code) {
    return new Reply(status, text + "(" + code + ")", position, trace, printed, time);
  }

  void write(DataOutput out) throws IOException {
    for (String field : List.of(status.name(), text, position, trace, printed)) {
      out.writeUTF(field.substring(0, Math.min(field.length(), LONGEST_TEXT)));
    }
    out.writeLong(time.toNanos());
  }

  public static Reply read(DataInput in) throws IOException {
    return new Reply(
        Status.valueOf(in.readUTF()),
        in.readUTF(),
        in.readUTF(),
        in.readUTF(),
        in.readUTF(),
        Duration.ofNanos(in.readLong()));
  }
}
