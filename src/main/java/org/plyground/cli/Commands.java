package org.plyground.cli;

import java.util.List;
import java.util.Locale;
import org.plyground.game.Names;

/**
 * The commands by name. Each is made only when it is asked for, so that the program starts fast.
 */
final class Commands {
  /** In the order of the help. */
  static final List<String> NAMES = List.of(
      "play", "solve", "count", "move", "match", "train", "memory", "report", "tree", "print");

  private Commands() {}

  static Subcommand named(String name) {
    try {
      String capital = name.substring(0, 1).toUpperCase(Locale.ROOT) + name.substring(1);
      return Class.forName("org.plyground.cli." + capital + "Command")
          .asSubclass(Subcommand.class)
          .getDeclaredConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw Names.unknown("command", name, NAMES);
    }
  }
}
