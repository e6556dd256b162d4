package org.plyground.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.zip.CRC32;
import org.plyground.catalog.Learners;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.game.Notation;
import org.plyground.game.Position;
import org.plyground.game.UserText;
import org.plyground.learn.BeadMachine;
import org.plyground.learn.Entry;
import org.plyground.learn.Learner;

/** Reads what {@link MemoryText} writes, however an editor or a mail program has since saved it. */
final class MemoryReader {
  private static final int LONGEST_LINE = 2000;
  private static final int MOST_TITLE_LINES = 10;

  private final BufferedReader in;
  private final CRC32 checksum = new CRC32();
  private final StringBuilder buffer = new StringBuilder();
  private int lineNumber;
  private int lastEnd;

  /** The present line, in lower case; empty at the end of the file. */
  private String line = "";

  private MemoryReader(BufferedReader in) {
    this.in = in;
  }

  /**
   * Reads a memory.
   *
   * @param games the game that the file names
   * @param seed for the learner's chance moves, unless the memory has a seed of its own
   */
  static Learner read(Path file, Function<String, Game> games, long seed) throws IOException {
    try (BufferedReader in =
        new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
      MemoryReader reader = new MemoryReader(in);
      try {
        Learner learner = reader.header(games, seed);
        reader.entries(learner);
        reader.end();
        return learner;
      } catch (BadInputException e) {
        throw new BadInputException(
            "%s, line %d: %s. The file is left as it is."
                .formatted(file, Math.max(1, reader.lineNumber), e.getMessage()),
            e);
      }
    }
  }

  private Learner header(Function<String, Game> games, long seed) throws IOException {
    next();
    BadInputException noMemory = expected("a memory, which begins with " + MemoryText.TITLE);
    for (int skipped = 0; !line.matches("plyground\\s+memory.*"); skipped++) {
      if (skipped == MOST_TITLE_LINES) {
        lineNumber = 1;
        throw noMemory;
      }
      next();
    }
    line = line.replaceFirst("\\s+", " ");
    long version = number(value(MemoryText.TITLE), 1, Integer.MAX_VALUE, "a version");
    if (version > MemoryText.VERSION) {
      throw new BadInputException("a newer Plyground wrote this memory: expected version "
          + MemoryText.VERSION + ", found " + version);
    }
    accept();
    Game game = games.apply(value("game"));
    accept();
    Learner.Kind kind = Learners.kind(value("learner"));
    if (kind == Learner.Kind.STEADY) {
      accept();
    }
    Learner learner = kind.create(
        game,
        kind == Learner.Kind.STEADY
            ? number(value("seed"), Long.MIN_VALUE, Long.MAX_VALUE, "a seed")
            : seed);
    accept();
    return learner;
  }

  private void entries(Learner learner) throws IOException {
    int moveNumber = Entry.SET_UP;
    // A last line with no line end, unless it is "end", is a stump.
    for (; !line.isEmpty() && !line.startsWith("end") && lastEnd >= 0; accept()) {
      if (line.startsWith("move")) {
        String value = value("move");
        moveNumber = value.equals(MemoryText.SET_UP)
            ? Entry.SET_UP
            : (int) number(value, 1, Short.MAX_VALUE, "a move number");
      } else if (learner.kind().hasBoxes()) {
        learner.restore(box(moveNumber, learner));
      } else {
        Position board = learner.game().notation().parsePosition(line);
        learner.restore(new Entry(moveNumber, board, List.of()));
      }
    }
  }

  private Entry box(int moveNumber, Learner learner) {
    String[] halves = line.split(":", -1);
    if (halves.length != 2) {
      throw expected("a position, a colon and its beads");
    }
    Notation notation = learner.game().notation();
    Position board = notation.parsePosition(halves[0].strip());
    learner.kind().require(learner.game(), board.toMove());
    int most = learner.kind() == Learner.Kind.MENACE ? BeadMachine.MOST_BEADS : 1;
    List<Entry.Beads> beads = new ArrayList<>();
    for (String pair : halves[1].strip().replaceAll("\\s*=\\s*", "=").split("\\s+", -1)) {
      String[] parts = pair.split("=", -1);
      if (parts.length != 2) {
        throw expected("MOVE=BEADS after the colon");
      }
      int count = (int) number(parts[1], 0, most, "0 to " + most + " beads");
      beads.add(new Entry.Beads(notation.parseMove(board, parts[0]), count));
    }
    return new Entry(moveNumber, board, beads);
  }

  private void end() throws IOException {
    if (!line.startsWith("end")) {
      throw new BadInputException("the memory is cut short: its last line, \"end\", is missing");
    }
    String sum = value("end");
    if (!sum.equals("edited") && !sum.equals(Long.toHexString(checksum.getValue()))) {
      throw new BadInputException("the memory is damaged: it no longer matches its checksum. If"
          + " you changed it on purpose, make the last line \"end edited\"");
    }
    next();
    if (!line.isEmpty()) {
      throw expected("nothing after the end");
    }
  }

  private String value(String key) {
    if (!line.startsWith(key)) {
      throw expected("a line that begins with \"" + key + "\"");
    }
    return line.substring(key.length()).strip();
  }

  private long number(String text, long least, long most, String what) {
    try {
      long number = Long.parseLong(text);
      if (number < least || number > most) {
        throw expected(what);
      }
      return number;
    } catch (NumberFormatException e) {
      throw expected(what);
    }
  }

  private BadInputException expected(String what) {

    return new BadInputException("expected " + what + ", found "
        + (line.isEmpty() ? "the end of the file" : UserText.quote(line)));
  }

  /** Counts the present line in the checksum, and moves on. */
  private void accept() throws IOException {
    MemoryText.sum(checksum, line);
    next();
  }

  /** Moves to the next line that is neither blank nor a comment. */
  private void next() throws IOException {
    line = "";
    for (int letter = 0; letter >= 0 && line.isEmpty(); ) {
      // Not readLine, which would fill the heap on a large file that has no line ends.
      buffer.setLength(0);
      while ((letter = in.read()) >= 0 && letter != '\n' && letter != '\r') {
        boolean blank = letter == '\uFEFF' || Character.isSpaceChar(letter);
        if (buffer.append(blank ? ' ' : (char) letter).length() > LONGEST_LINE) {
          throw new BadInputException("expected a memory, found a very long line");
        }
      }
      boolean noLine = buffer.isEmpty() && (letter < 0 || letter == '\n' && lastEnd == '\r');
      lineNumber += noLine ? 0 : 1;
      lastEnd = letter;
      int comment = buffer.indexOf("#");
      line = buffer.substring(0, comment < 0 ? buffer.length() : comment);
      line = UserText.requirePlain(line).strip().toLowerCase(Locale.ROOT);
    }
  }
}
