package org.plyground.store;

import java.nio.file.Path;

/** Where play keeps its settings and memories. */
public final class DataFolder {
  private DataFolder() {}

  /** {@code PLYGROUND_HOME}, or else {@code ~/.plyground}. It may not exist yet. */
  public static Path path() {
    String chosen = System.getenv("PLYGROUND_HOME");
    return chosen == null || chosen.isBlank()
        ? Path.of(System.getProperty("user.home"), ".plyground")
        : Path.of(chosen);
  }
}
