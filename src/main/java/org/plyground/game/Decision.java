package org.plyground.game;

/** What a player does on its turn. */
public sealed interface Decision {
  /** Makes a legal move. */
  record Play(int move) implements Decision {}

  /** Gives the game up. */
  record Resign() implements Decision {}

  /** Loses by a fault, told in the past tense without a subject: "ran out of time". */
  record Forfeit(String reason) implements Decision {}
}
