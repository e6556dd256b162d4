package org.plyground.course.compile;

import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticListener;
import javax.tools.JavaFileObject;

/** The compiler's errors, each with its file, its line's number and the line itself. */
final class Errors implements DiagnosticListener<JavaFileObject> {
  private static final int MOST_SHOWN = 5;

  private final Set<String> errors = new LinkedHashSet<>();

  @Override
  public void report(Diagnostic<? extends JavaFileObject> message) {
    if (message.getKind() == Diagnostic.Kind.ERROR) {
      errors.add(describe(message));
    }
  }

  String first() {
    return errors.isEmpty()
        ? "the compiler gave up; the source may be nested too deeply"
        : String.join("\n", errors.stream().limit(MOST_SHOWN).toList());
  }

  Optional<String> firstIn(String path) {
    return errors.stream().filter(error -> error.startsWith(path + ":")).findFirst();
  }

  private static String describe(Diagnostic<? extends JavaFileObject> error) {
    String message = error.getMessage(Locale.ROOT);
    if (!(error.getSource() instanceof Unit unit) || error.getLineNumber() < 1) {
      return message;
    }
    String line = unit.getCharContent(true)
        .lines()
        .skip(error.getLineNumber() - 1)
        .findFirst()
        .orElse("");
    String shown =
        line.contains("\0") ? "the file is not plain text; save it as UTF-8" : line.strip();
    return unit.path + ":" + error.getLineNumber() + ": " + message + "\n  " + shown;
  }
}
