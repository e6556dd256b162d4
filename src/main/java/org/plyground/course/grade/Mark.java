package org.plyground.course.grade;

/** What is reported of a submission without being a fault. */
public enum Mark {
  MAIN_RUNS("Graph.main exists and runs"),
  LONGER_CYCLES("isCycleOfLength is right for 4 to 6 lines"),
  PRINT_LAYOUT("printEdges has the homework's layout"),
  OTHER_SIZES("Graph works on more than 6 dots"),
  ONE_GRAPH("Player makes no graphs of its own"),
  RECURSIVE_SEARCH("Player has a recursive search"),
  EVAL_SIGN("eval scores triangles with the right sign");

  /** Whether a submission earns a mark, and if not, why. */
  public record Note(boolean holds, String why) {
    static Note of(boolean holds, String whyNot) {
      return new Note(holds, holds ? "" : whyNot);
    }
  }

  public final String claim;

  Mark(String claim) {
    this.claim = claim;
  }
}
