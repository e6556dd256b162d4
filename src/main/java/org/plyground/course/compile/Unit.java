package org.plyground.course.compile;

import java.net.URI;
import java.net.URISyntaxException;
import javax.tools.SimpleJavaFileObject;

/** Source text in memory, which the compiler takes for the file of one top-level class. */
final class Unit extends SimpleJavaFileObject {
  final String path;
  final String packageName;
  final String simpleName;

  private final String text;

  Unit(String path, String packageName, String simpleName, String text) {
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

  @Override
  public String getName() {
    return path;
  }

  @Override
  public String getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  @Override
  public boolean isNameCompatible(String name, Kind wanted) {
    return wanted == Kind.SOURCE && name.equals(simpleName);
  }
}
