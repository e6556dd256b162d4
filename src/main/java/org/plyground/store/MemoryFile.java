package org.plyground.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.function.Function;
import org.plyground.catalog.Games;
import org.plyground.game.BadInputException;
import org.plyground.game.FileErrors;
import org.plyground.game.Game;
import org.plyground.learn.Learner;

/**
 * A learner and the file that keeps its memory. Several programs may use one file at once: each
 * save merges what the others have saved. A file that cannot be read is never overwritten.
 */
public final class MemoryFile {
  private static final String ABSENT = "";

  /** A file lock keeps other programs out, but not other threads. */
  private static final Object SAVING = new Object();

  private final Path path;
  private final Learner learner;

  // The memory as the file last held it, and how to tell whether either has changed since.
  private Learner saved;
  private String savedStamp;
  private long savedChanges;

  private MemoryFile(Path path, Learner learner, String stamp) {
    this.path = path;
    this.learner = learner;
    saved = learner.copy();
    savedStamp = stamp;
    savedChanges = learner.changes();
  }

  /** The file in which play keeps a learner's memory. */
  public static Path usual(Path dataFolder, Game game, Learner.Kind kind) {
    String name = game.name().replace(':', '-') + "-" + kind + ".txt";
    return dataFolder.resolve("memories").resolve(name);
  }

  /** Opens the memory of one learner for one game. Without a file, it starts empty. */
  public static MemoryFile open(Path file, Game game, Learner.Kind kind, long seed) {
    return openAny(file, game, kind, seed).require(kind);
  }

  /** Opens any learner's memory for a game. Without a file, the given kind starts empty. */
  public static MemoryFile openAny(Path file, Game game, Learner.Kind kind, long seed) {
    if (!Files.exists(file) || Files.isRegularFile(file) && file.toFile().length() == 0) {
      return new MemoryFile(file, kind.create(game, seed), ABSENT);
    }
    return open(file, name -> same(name, game), seed);
  }

  /** Opens a file that exists, whichever game and learner it is for. */
  public static MemoryFile open(Path file, long seed) {
    return open(file, name -> Games.named(name).game(), seed);
  }

  public static MemoryFile open(Path file) {
    return open(file, System.nanoTime());
  }

  private static MemoryFile open(Path file, Function<String, Game> games, long seed) {
    try {
      String stamp = stamp(file);
      return new MemoryFile(file, MemoryReader.read(file, games, seed), stamp);
    } catch (IOException e) {
      throw new BadInputException(
          "cannot read the memory " + file + ": " + FileErrors.reason(e), e);
    }
  }

  private static Game same(String name, Game game) {
    if (!name.equals(game.name()) && !Games.named(name).game().name().equals(game.name())) {
      throw new BadInputException("expected a memory for " + game.name() + ", found " + name);
    }
    return game;
  }

  private MemoryFile require(Learner.Kind kind) {
    if (learner.kind() != kind) {
      throw new BadInputException(
          "%s: expected a memory of %s, found one of %s. The file is left as it is."
              .formatted(path, kind, learner.kind()));
    }
    return this;
  }

  public Path path() {
    return path;
  }

  public Learner learner() {
    return learner;
  }

  /** Creates the file, or brings it and the learner up to date with each other. */
  public void save() throws IOException {
    synchronized (SAVING) {
      if (learner.changes() == savedChanges && !savedStamp.equals(ABSENT)) {
        return;
      }
      try (FileChannel channel = SafeFile.openLock(path)) {
        channel.lock();
        mergeOthersWork();
        long changes = learner.changes();
        Learner now = learner.copy();
        SafeFile.write(path, out -> MemoryText.write(now, out));
        saved = now;
        savedStamp = stamp(path);
        savedChanges = changes;
      }
    }
  }

  /** Writes the memory to another file, in place of whatever readable memory that one holds. */
  public static void export(Learner learner, Path file) throws IOException {
    if (!stamp(file).equals(ABSENT)) {
      open(file, learner.game(), learner.kind(), 0);
    }
    Learner now = learner.copy();
    SafeFile.write(file, out -> MemoryText.write(now, out));
  }

  private void mergeOthersWork() throws IOException {
    String stamp = stamp(path);
    if (!stamp.equals(savedStamp) && !stamp.equals(ABSENT)) {
      Learner theirs = open(path, learner.game(), learner.kind(), learner.seed()).learner;
      learner.merge(saved, theirs);
      saved = theirs;
      savedStamp = stamp;
    }
  }

  /** A text that changes whenever the file is written. An empty file counts as none. */
  private static String stamp(Path file) throws IOException {
    if (!Files.exists(file)) {
      return ABSENT;
    }
    BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
    return now.size() == 0
        ? ABSENT
        : now.fileKey() + " " + now.lastModifiedTime() + " " + now.size();
  }
}
