package org.plyground.course.compile;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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
    sources.files().forEach((path, text) -> files.add(new Unit(path, "", "", () -> modern(text))));
    Errors errors = new Errors();
    declarations = new Declarations(sources, task(jdk, errors, files), errors);
  }

  /** Textbooks get a line end from a system property, and the guard lets no property be read. */
  private static String modern(String source) {
    return source.replaceAll(
        "\\bSystem\\.getProperty\\h*\\(\\h*\"line\\.separator\"\\h*\\)", "System.lineSeparator()");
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
    Errors errors = new Errors();
    JavacTask task = task(files, errors, roots);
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
      throw new CompileException(errors.first());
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

  private JavacTask task(JavaFileManager files, Errors errors, List<Unit> units) {
    return (JavacTask) compiler.getTask(Writer.nullWriter(), files, errors, OPTIONS, null, units);
  }

  @Override
  public void close() throws IOException {
    jdk.close();
  }
}
