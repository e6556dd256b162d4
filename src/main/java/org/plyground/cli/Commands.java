package org.plyground.cli;

import java.util.List;
import org.plyground.game.Names;

/**
 * The commands by name. Each is made only when it is asked for, so that the program starts fast.
 */
final class Commands {
  /** In the order of the help. */
  static final List<String> NAMES = List.of(
      "play", "solve", "count", "move", "match", "train", "memory", "report", "tree", "print",
      "kit", "grade");

  private Commands() {}

  static Subcommand named(String name) {
    return switch (name) {
      case "play" -> new PlayCommand();
      case "solve" -> new SolveCommand();
      case "count" -> new CountCommand();
      case "move" -> new MoveCommand();
      case "match" -> new MatchCommand();
      case "train" -> new TrainCommand();
      case "memory" -> new MemoryCommand();
      case "report" -> new ReportCommand();
      case "tree" -> new TreeCommand();
      case "print" -> new PrintCommand();
      case "kit" -> new KitCommand();
      case "grade" -> new GradeCommand();
      default -> throw Names.unknown("command", name, NAMES);
    };
  }
}
