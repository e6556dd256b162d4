package org.plyground.sitting;

import java.util.Locale;
import java.util.Optional;
import org.plyground.game.Game;
import org.plyground.game.Player;
import org.plyground.game.Side;
import org.plyground.learn.Learner;
import org.plyground.store.MemoryFile;
import org.plyground.store.SavedGame;

/**
 * Who plays a side.
 *
 * @param name what commands and files call the player, such as {@code alphabeta:depth=2}
 * @param program empty for a person
 * @param memory where a learner's lessons are kept
 */
public record Seat(String name, Optional<Player> program, Optional<MemoryFile> memory) {
  public static final Seat PERSON = new Seat(SavedGame.PERSON, Optional.empty(), Optional.empty());

  public boolean isPerson() {
    return program.isEmpty();
  }

  public Optional<Learner> learner() {
    return program.filter(Learner.class::isInstance).map(Learner.class::cast);
  }

  /** Throws {@link BadInputException} unless this player can take that side. */
  void require(Game game, Side side) {
    learner().ifPresent(learner -> learner.kind().require(game, side));
  }

  /** What a sentence calls a program. */
  public String title() {
    return title(name);
  }

  /** What a sentence calls the program that has this name in commands. */
  public static String title(String name) {
    String kind = name.split(":", -1)[0].strip().toLowerCase(Locale.ROOT);
    return switch (kind) {
      case "alphabeta" -> "Alpha-beta";
      case "menace" -> "MENACE";
      case "course" -> "Your Player";
      default -> Commentary.capital(kind);
    };
  }

  public void close() {
    program.ifPresent(Player::close);
  }
}
