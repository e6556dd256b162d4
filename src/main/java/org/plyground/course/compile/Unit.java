package org.plyground.course.compile;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.function.Supplier;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** Source text in memory, which the compiler takes for the file of one top-level class. */
final class Unit extends SimpleJavaFileObject {
  final String path;
  final String packageName;
  final String simpleName;

  private final Supplier<String> text;

  Unit(String path, String packageName, String simpleName, Supplier<String> text) {
    super(uri(path), Kind.SOURCE);
    this.path = path;
    this.packageName = packageName;
    this.simpleName = simpleName;
    this.text = text;
  }

  private static URI uri(String path) {
    try {
      return new URI("submission", "", "/" + path, null, null);
    } catch (URISyntaxException e) {
      throw new IllegalStateException("every character of a path can be quoted", e);
    }
  }

  String binaryName() {
    return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
  }

  /** The compiler's events hold a wrapper, and not the unit itself. */
  boolean isWrappedIn(JavaFileObject file) {
    return file.getName().equals(path) && file.isNameCompatible(simpleName, Kind.SOURCE);
  }

  @Override
  public String getName() {
    return path;
  }

  @Override
  public String getCharContent(boolean ignoreEncodingErrors) {
    return text.get();
  }

  @Override
  public boolean isNameCompatible(String name, Kind wanted) {
    return wanted == Kind.SOURCE && name.equals(simpleName);
  }
}
