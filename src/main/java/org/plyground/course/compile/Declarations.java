package org.plyground.course.compile;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * A submission's top-level classes, each cut out as a unit of its own. The compiler then reads only
 * the classes that are used: it can take Move from SimGame.java without the rest of that file.
 */
final class Declarations {
  private final Sources sources;
  private final Errors syntaxErrors;
  private final List<Unit> units = new ArrayList<>();
  private final Set<String> seen = new HashSet<>();

  /** The task holds every file of the sources, and reports to {@code syntaxErrors}. */
  Declarations(Sources sources, JavacTask task, Errors syntaxErrors) throws IOException {
    this.sources = sources;
    this.syntaxErrors = syntaxErrors;
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    for (CompilationUnitTree file : task.parse()) {
      split(file, positions);
    }
  }

  private void split(CompilationUnitTree file, SourcePositions positions) throws IOException {
    String path = file.getSourceFile().getName();
    String packageName = Objects.toString(file.getPackageName(), "");
    List<ClassTree> types = file.getTypeDecls().stream()
        .filter(ClassTree.class::isInstance)
        .map(ClassTree.class::cast)
        .toList();
    String whole = file.getSourceFile().getCharContent(true).toString();
    for (ClassTree type : types) {
      Supplier<String> cutOut = () -> {
        StringBuilder text = new StringBuilder(whole);
        for (ClassTree other : types) {
          if (!other.equals(type)) {
            blank(
                text,
                positions.getStartPosition(file, other),
                positions.getEndPosition(file, other));
          }
        }
        return text.toString();
      };
      // Exact copies of a class leave nothing to choose between.
      if (seen.add(packageName + " " + type)) {
        units.add(new Unit(path, packageName, type.getSimpleName().toString(), cutOut));
      }
    }
  }

  /** Keeps the line breaks, so that messages have the student's line numbers. */
  private static void blank(StringBuilder text, long start, long end) {
    for (int i = (int) Math.max(start, 0); i < Math.min(end, text.length()); i++) {
      if (text.charAt(i) != '\n' && text.charAt(i) != '\r') {
        text.setCharAt(i, ' ');
      }
    }
  }

  List<Unit> units() {
    return units;
  }

  /** The one class of this name, in whatever package. */
  Unit only(String simpleName) throws CompileException {
    List<Unit> found =
        units.stream().filter(unit -> unit.simpleName.equals(simpleName)).toList();
    if (found.isEmpty()) {
      throw new CompileException(missing(simpleName));
    }
    requireOne(found);
    return found.get(0);
  }

  /** Throws if another file declares the same class in the same package. */
  void requireUnrivalled(Unit used) throws CompileException {
    requireOne(units.stream()
        .filter(unit -> unit.binaryName().equals(used.binaryName()))
        .toList());
  }

  private static void requireOne(List<Unit> candidates) throws CompileException {
    if (candidates.size() > 1) {
      throw new CompileException("expected one class " + candidates.get(0).simpleName + ", found "
          + candidates.size() + ", in "
          + candidates.stream().map(unit -> unit.path).collect(Collectors.joining(" and "))
          + "; keep the one that is meant");
    }
  }

  private String missing(String simpleName) {
    return sources.files().keySet().stream()
        .filter(path -> ("/" + path).endsWith("/" + simpleName + ".java"))
        .findFirst()
        .map(path -> syntaxErrors.firstIn(path).orElse(path + " declares no class " + simpleName))
        .orElse("expected a file " + simpleName + ".java, found none");
  }
}
