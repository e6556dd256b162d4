package org.plyground.course.harness;

/** What the harness can be asked to do. Every task but {@link #MOVE} starts afresh. */
public enum Task {
  CONSTRUCTOR,
  ADD_EDGE,
  REMOVE_EDGE,
  IS_EDGE,
  DEGREE,
  COLOUR_DEGREE,
  PRINT_EDGES,
  TRIANGLES,
  LONGER_CYCLES,
  PRINT_LAYOUT,
  OTHER_SIZES,
  MAIN,
  EVAL,
  /** Makes one Graph and one Player, as the course's program does. */
  NEW_GAME,
  /** Draws the request's lines and asks the Player. The reply's text is "u v", or "null". */
  MOVE
}
