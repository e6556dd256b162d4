package org.plyground.sitting;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.plyground.catalog.Learners;
import org.plyground.catalog.Listing;
import org.plyground.catalog.Players;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.game.Player;
import org.plyground.game.Side;
import org.plyground.learn.Learner;
import org.plyground.store.MemoryFile;
import org.plyground.store.SavedGame;

/**
 * Seats players by name, and keeps one memory for each game and learner. It reads and writes files,
 * so a window calls it off the event thread. Threads may share it.
 */
public final class Roster {
  private final Path dataFolder;
  private final SplittableRandom seeds;
  private Consumer<String> trouble = message -> {};
  private final Map<Path, Seat> learners = new HashMap<>();
  private final List<MemoryFile> files = new CopyOnWriteArrayList<>();
  private final Map<Path, String> told = new LinkedHashMap<>();

  public Roster(Path dataFolder, long seed) {
    this.dataFolder = dataFolder;
    seeds = new SplittableRandom(seed);
  }

  /** The listener hears once of each memory that could not or cannot be read or saved. */
  public synchronized void onTrouble(Consumer<String> listener) {
    trouble = listener;
    told.values().forEach(listener);
  }

  /** The opponent that a game opens with: the one that its course text is about. */
  public static String usualOpponent(Game game) {
    return game.name().startsWith("sim") ? "alphabeta" : "rote";
  }

  public synchronized Seat seat(String text, Listing listing) {
    String name = text.strip();
    if (name.equalsIgnoreCase(SavedGame.PERSON)) {
      return Seat.PERSON;
    }
    Optional<Learner.Kind> kind = Learners.find(name);
    if (kind.isPresent()) {
      kind.get().require(listing.game(), Side.FIRST);
      return learners.computeIfAbsent(
          MemoryFile.usual(dataFolder, listing.game(), kind.get()),
          file -> recall(file, listing.game(), kind.get()));
    }
    Player program = Players.named(name, listing, seeds.nextLong(), List.of(SavedGame.PERSON));
    return new Seat(name, Optional.of(program), Optional.empty());
  }

  /**
   * A seat for a name that was found in a file. A person takes the place of a player that cannot be
   * had, and of a student's code, which merely opening a file must not run.
   */
  public Seat savedSeat(String name, Listing listing, Side side) {
    try {
      Seat seat = name.strip().toLowerCase(Locale.ROOT).startsWith("course")
          ? Seat.PERSON
          : seat(name, listing);
      seat.require(listing.game(), side);
      return seat;
    } catch (BadInputException e) {
      return Seat.PERSON;
    }
  }

  private Seat recall(Path file, Game game, Learner.Kind kind) {
    try {
      return seatOf(MemoryFile.open(file, game, kind, seeds.nextLong()));
    } catch (BadInputException e) {
      tell(
          file,
          e.getMessage() + "\nThe learner starts empty, and what it learns now is not saved.");
      return new Seat(
          kind.toString(), Optional.of(kind.create(game, seeds.nextLong())), Optional.empty());
    }
  }

  /** From now on, this file stands for its learner's usual memory. */
  public synchronized Seat use(MemoryFile file) {
    Seat seat = seatOf(file);
    learners.put(
        MemoryFile.usual(dataFolder, file.learner().game(), file.learner().kind()), seat);
    return seat;
  }

  private Seat seatOf(MemoryFile file) {
    files.add(file);
    return new Seat(
        file.learner().kind().toString(), Optional.of(file.learner()), Optional.of(file));
  }

  /** Saves every memory that has changed. */
  public void save() {
    for (MemoryFile file : files) {
      try {
        file.save();
      } catch (IOException | BadInputException e) {
        tell(
            file.path(),
            "The memory " + file.path() + " cannot be saved, so what is learned now may be lost: "
                + e.getMessage());
      }
    }
  }

  private synchronized void tell(Path file, String message) {
    if (told.putIfAbsent(file, message) == null) {
      trouble.accept(message);
    }
  }
}
