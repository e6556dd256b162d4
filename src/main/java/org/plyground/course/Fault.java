package org.plyground.course;

import java.util.Locale;
import java.util.stream.Collectors;
import org.plyground.course.harness.Reply;
import org.plyground.game.UserText;

/**
 * Something that a submission must put right. Its texts are safe to show, and may be empty.
 *
 * @param what what happened; its first line can stand alone
 * @param trace the student's files and lines, innermost first
 * @param printed the last lines that the student's code printed
 */
public record Fault(Kind kind, String what, String position, String trace, String printed) {
  /** The kinds of fault. */
  public enum Kind {
    COMPILE,
    UNSAFE,
    GRAPH,
    ILLEGAL_MOVE,
    CHANGED_GRAPH,
    TIMEOUT,
    CRASH;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  private static final int MOST_LINES = 30;
  private static final int LONGEST_LINE = 240;

  public Fault {
    what = tidy(what);
    trace = tidy(trace);
    printed = tidy(printed);
  }

  public static Fault of(Kind kind, String what) {
    return new Fault(kind, what, "", "", "");
  }

  public static Fault of(Kind kind, String what, Reply reply) {
    return new Fault(kind, what, reply.position(), reply.trace(), reply.printed());
  }

  /** The same, with a subject before its verb. */
  Fault by(String subject) {
    return new Fault(kind, subject + " " + what, position, trace, printed);
  }

  private static String tidy(String text) {
    return text.lines()
        .limit(MOST_LINES)
        .map(line -> line.length() > LONGEST_LINE ? line.substring(0, LONGEST_LINE) + "..." : line)
        .map(UserText::printable)
        .collect(Collectors.joining("\n"));
  }

  /** One line, with the student's file and line if they are known. */
  public String summary() {
    return what.lines().findFirst().orElse("")
        + trace.lines().findFirst().map(frame -> " at " + frame).orElse("");
  }

  public String detail() {
    return what
        + labelled("position: ", position.equals("/") ? "no lines" : position)
        + labelled("at ", trace)
        + labelled("printed: ", printed);
  }

  private static String labelled(String label, String text) {
    return text.lines().map(line -> "\n" + label + line).collect(Collectors.joining());
  }
}
