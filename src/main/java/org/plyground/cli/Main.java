package org.plyground.cli;

import java.util.Locale;
import org.plyground.game.BadInputException;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** The program's entry. It builds only the command that is asked for, to start quickly. */
@Command(
    name = "plyground",
    mixinStandardHelpOptions = true,
    version = "Plyground 1.0.0",
    scope = CommandLine.ScopeType.INHERIT)
public final class Main {
  private Main() {}

  public static void main(String[] args) throws ClassNotFoundException {
    String[] words = args.length == 0 ? new String[] {"play"} : args;
    CommandLine line = new CommandLine(new Main());
    if (!words[0].startsWith("-")) {
      String name = words[0].substring(0, 1).toUpperCase(Locale.ROOT) + words[0].substring(1);
      line.addSubcommand(Class.forName("org.plyground.cli." + name + "Command"));
    }
    line.setCaseInsensitiveEnumValuesAllowed(true);
    line.setExecutionExceptionHandler((error, command, parsed) -> {
      if (error instanceof BadInputException) {
        command.getErr().println("plyground: " + error.getMessage());
        return 2;
      }
      throw error;
    });
    System.exit(line.execute(words));
  }
}
