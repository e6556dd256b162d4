package org.plyground.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.plyground.game.Job;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.ScopeType;

/** The program's entry: it picks the command, runs it, and turns its end into an exit status. */
@Command(
    name = "plyground",
    customSynopsis = "plyground [COMMAND] [OPTIONS]",
    description = {
      "Play, learn and solve small two-player games.",
      "With no command it opens the window, or without a display a terminal game."
    },
    commandListHeading = "%nCommands:%n",
    footer = {
      "  plyground play sim --opponent perfect",
      "  plyground solve pawns:6x6",
      "  plyground train octapawn --side first",
      "  plyground tree \"[[3,12,8],[2,4,6],[14,5,2]]\"",
      "  plyground grade my-homework",
      "",
      "'plyground COMMAND --help' shows a command's options and examples."
    })
public final class Main {
  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      description = "Show the version.")
  boolean version;

  @Option(
      names = "--debug",
      scope = ScopeType.INHERIT,
      description = "Show the stack trace of a failure.")
  boolean debug;

  private Main() {}

  public static void main(String[] args) {
    // picocli would otherwise load these classes, and look for Groovy, at every start.
    System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
    System.setProperty("picocli.disable.closures", "true");
    if (!commandFirst(List.of(args)).get(0).equals("play")) {
      // Pictures need no display, and a DISPLAY that leads nowhere must not break them.
      System.setProperty("java.awt.headless", "true");
    }
    Streams streams = new Streams(new FileOutputStream(FileDescriptor.out), System.err, onScreen());
    int status;
    try (ConsoleJob job = new ConsoleJob(streams)) {
      Runtime.getRuntime().addShutdownHook(new Thread(job::stop));
      System.setIn(job.watch(System.in));
      status = run(List.of(args), streams, job);
    }
    System.exit(status);
  }

  @SuppressWarnings("SystemConsoleNull") // The property makes JDKs 22 to 24 answer as the rest do.
  static boolean onScreen() {
    System.setProperty("jdk.console", "java.base");
    return System.console() != null;
  }

  /** Runs one command and returns its exit status. */
  static int run(List<String> args, Streams streams, Job job) {
    try {
      try {
        new Main().execute(commandFirst(args), streams, job);
      } finally {
        streams.out.flush();
      }
      return 0;
    } catch (Exception | Error error) {
      Failure failure = Failure.of(error);
      if (!failure.message().isEmpty()) {
        streams.err.println("plyground: " + failure.message());
      }
      if (args.contains("--debug")) {
        error.printStackTrace(streams.err);
      }
      return failure.status();
    }
  }

  /** The words with the command's name in front, unless they ask about the program itself. */
  private static List<String> commandFirst(List<String> args) {
    List<String> words = new ArrayList<>(args);
    words.removeIf("--debug"::equals);
    if (words.isEmpty()) {
      words.add("play");
    } else if (List.of("help", "--help", "-h").contains(words.get(0))) {
      words.remove(0);
      words.add("--help");
    }
    if (!words.get(0).startsWith("-")) {
      words.set(0, words.get(0).toLowerCase(Locale.ROOT));
    }
    return words;
  }

  private void execute(List<String> words, Streams streams, Job job) throws Exception {
    CommandLine line = new CommandLine(this);
    if (!words.get(0).startsWith("-")) {
      line.addSubcommand(Commands.named(words.get(0)));
    }
    line.setOut(streams.out).setErr(streams.err);
    line.setCaseInsensitiveEnumValuesAllowed(true).setExpandAtFiles(false);
    ParseResult parsed = line.parseArgs(words.toArray(new String[0]));
    if (version) {
      String number = Main.class.getPackage().getImplementationVersion();
      streams.out.println("Plyground " + Objects.requireNonNullElse(number, "(not packaged)"));
    } else if (!parsed.hasSubcommand()) {
      Commands.NAMES.forEach(name -> line.addSubcommand(Commands.named(name)));
      showHelp(line);
    } else if (help) {
      showHelp(parsed.subcommand().commandSpec().commandLine());
    } else {
      ((Subcommand) parsed.subcommand().commandSpec().userObject()).run(job);
    }
  }

  private static void showHelp(CommandLine line) {
    line.getCommandSpec()
        .usageMessage()
        .abbreviateSynopsis(true)
        .sortOptions(false)
        .parameterListHeading("%n")
        .optionListHeading("%nOptions:%n")
        .footerHeading("%nExamples:%n");
    line.setSeparator(" ").usage(line.getOut());
  }
}
