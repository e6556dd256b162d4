package org.plyground.course.compile;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Compiles chosen classes of one submission, with whatever else of it they use. */
public final class Javac implements AutoCloseable {
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-g", "-nowarn", "-XDstringConcat=inline");
  private static final int MOST_ERRORS = 5;

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager jdk = compiler.getStandardFileManager(null, null, null);
  private final Declarations declarations;
  private final String spareMove;

  /** {@code spareMove} is the source of Move for a submission that has none. */
  public Javac(Sources sources, String spareMove) throws IOException, CompileException {
    if (sources.files().isEmpty()) {
      throw new CompileException("expected Graph.java and Player.java, found no Java source");
    }
    this.spareMove = spareMove;
    jdk.setLocation(StandardLocation.CLASS_PATH, List.of());
    List<Unit> files = new ArrayList<>();
    sources.files().forEach((path, text) -> files.add(new Unit(path, "", "", () -> text)));
    declarations = new Declarations(sources, task(jdk, new DiagnosticCollector<>(), files));
  }

  /** The full name of the one class that has this simple name. */
  public String find(String simpleName) throws CompileException {
    return declarations.only(simpleName).binaryName();
  }

  /** The bytecode of the class of this simple name and of those that it uses, by full name. */
  public Map<String, byte[]> compile(List<String> simpleNames) throws CompileException {
    List<Unit> roots = new ArrayList<>();
    for (String name : simpleNames) {
      roots.add(declarations.only(name));
    }
    MemoryFiles files = new MemoryFiles(jdk, withMove(roots.get(0).packageName));
    DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
    JavacTask task = task(files, messages, roots);
    List<JavaFileObject> read = new ArrayList<>();
    task.addTaskListener(new TaskListener() {
      @Override
      public void started(TaskEvent event) {
        if (event.getKind() == TaskEvent.Kind.PARSE) {
          read.add(event.getSourceFile());
        }
      }
    });
    boolean compiled = task.call();
    for (Unit unit : declarations.units()) {
      if (read.stream().anyMatch(unit::isWrappedIn)) {
        declarations.requireUnrivalled(unit);
      }
    }
    if (!compiled) {
      throw new CompileException(errors(messages));
    }
    return files.classes;
  }

  /** A Move in the default package is of no use to classes that have a package line. */
  private List<Unit> withMove(String packageName) {
    List<Unit> units = new ArrayList<>(declarations.units());
    if (units.stream()
        .noneMatch(unit -> unit.simpleName.equals("Move")
            && unit.packageName.isEmpty() == packageName.isEmpty())) {
      String heading = packageName.isEmpty() ? "" : "package " + packageName + "; ";
      units.add(new Unit("Move.java", packageName, "Move", () -> heading + spareMove));
    }
    return units;
  }

  private JavacTask task(
      JavaFileManager files, DiagnosticCollector<JavaFileObject> messages, List<Unit> units) {
    return (JavacTask) compiler.getTask(Writer.nullWriter(), files, messages, OPTIONS, null, units);
  }

  private static String errors(DiagnosticCollector<JavaFileObject> messages) {
    String errors = messages.getDiagnostics().stream()
        .filter(message -> message.getKind() == Diagnostic.Kind.ERROR)
        .limit(MOST_ERRORS)
        .map(Javac::describe)
        .collect(Collectors.joining("\n"));
    return errors.isEmpty() ? "the compiler gave up; the source may be nested too deeply" : errors;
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
    return unit.path + ":" + error.getLineNumber() + ": " + message + "\n  " + line.strip();
  }

  @Override
  public void close() throws IOException {
    jdk.close();
  }
}
