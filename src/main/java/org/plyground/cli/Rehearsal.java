package org.plyground.cli;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.List;

/**
 * Runs a few small commands in silence. The launchers note which classes that loads and keep them
 * in a class-data archive, from which every later command starts sooner.
 */
public final class Rehearsal {
  static final List<String> COMMANDS = List.of(
      "--help",
      "solve pawns --position xx./..x/ooo",
      "solve sim:4 --all --json",
      "count tictactoe --depth 3",
      "move sim:4 --after 0-1 --json",
      "match hexapawn perfect rote",
      "train hexapawn",
      "tree [[3,5],[3,1]]");

  private Rehearsal() {}

  public static void main(String[] args) {
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream());
    Streams streams = new Streams(nowhere, nowhere, Main.onScreen());
    try (ConsoleJob job = new ConsoleJob(streams)) {
      COMMANDS.forEach(command -> Main.run(List.of(command.split(" ", -1)), streams, job));
    }
  }
}
