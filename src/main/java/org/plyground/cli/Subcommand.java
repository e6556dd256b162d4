package org.plyground.cli;

import java.io.PrintWriter;
import org.plyground.game.Job;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every command has. It reports a failure by throwing, and {@link Failure} words it. */
abstract class Subcommand {
  @Spec
  private CommandSpec spec;

  @Option(names = "--json", description = "Print one JSON object a line and nothing else.")
  boolean json;

  /** Does the work, under a job that Ctrl-C cancels and that shows progress. */
  abstract void run(Job job) throws Exception;

  PrintWriter out() {
    return spec.commandLine().getOut();
  }

  PrintWriter err() {
    return spec.commandLine().getErr();
  }
}
