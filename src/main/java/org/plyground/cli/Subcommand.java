package org.plyground.cli;

import java.io.PrintWriter;
import java.util.concurrent.Callable;
import org.plyground.game.Job;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** What every command has: its output, and a job that Ctrl-C cancels and that shows progress. */
abstract class Subcommand implements Callable<Integer> {
  @Spec
  private CommandSpec spec;

  @Option(names = "--json", description = "Print one JSON object a line and nothing else.")
  boolean json;

  abstract void run(Job job) throws Exception;

  PrintWriter out() {
    return spec.commandLine().getOut();
  }

  PrintWriter err() {
    return spec.commandLine().getErr();
  }

  @Override
  public final Integer call() throws Exception {
    try (ConsoleJob job = new ConsoleJob(err())) {
      run(job);
    } finally {
      out().flush();
    }
    return 0;
  }
}
