package org.plyground.course.compile;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** What the compiler sees: the JDK and a submission's units. What it writes stays in memory. */
final class MemoryFiles extends ForwardingJavaFileManager<JavaFileManager> {
  final Map<String, byte[]> classes = new TreeMap<>();

  private final List<Unit> units;

  MemoryFiles(JavaFileManager jdk, List<Unit> units) {
    super(jdk);
    this.units = units;
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (location != StandardLocation.CLASS_PATH) {
      return super.list(location, packageName, kinds, recurse);
    }
    return new ArrayList<>(
        units.stream().filter(unit -> unit.packageName.equals(packageName)).toList());
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Unit unit ? unit.binaryName() : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
    return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
      @Override
      public OutputStream openOutputStream() {
        return new ByteArrayOutputStream() {
          @Override
          public void close() {
            classes.put(name, toByteArray());
          }
        };
      }
    };
  }
}
