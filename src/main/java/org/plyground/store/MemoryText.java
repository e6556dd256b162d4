package org.plyground.store;

import java.io.IOException;
import java.io.Writer;
import java.util.zip.CRC32;
import org.plyground.game.Notation;
import org.plyground.learn.Entry;
import org.plyground.learn.Learner;

/** Writes a memory in the text format that docs/learning.md describes. */
public final class MemoryText {
  static final String TITLE = "plyground memory";
  static final int VERSION = 1;
  static final String SET_UP = "set-up";

  private final Writer out;
  private final CRC32 checksum = new CRC32();

  private MemoryText(Writer out) {
    this.out = out;
  }

  /** Writes a learner that no other thread is changing. */
  public static void write(Learner learner, Writer out) throws IOException {
    MemoryText text = new MemoryText(out);
    text.line(TITLE + " " + VERSION);
    text.line("game " + learner.game().name());
    text.line("learner " + learner.kind());
    if (learner.kind() == Learner.Kind.STEADY) {
      text.line("seed " + learner.seed());
    }
    int moveNumber = -1;
    for (int number : learner.byMoveNumber()) {
      Entry entry = learner.entry(number);
      if (entry.moveNumber() != moveNumber) {
        moveNumber = entry.moveNumber();
        text.line("");
        text.line("move " + (moveNumber == Entry.SET_UP ? SET_UP : moveNumber));
      }
      text.line(of(entry, learner.game().notation()));
    }
    out.write("\nend " + Long.toHexString(text.checksum.getValue()) + "\n");
  }

  /** An entry on one line: its position and, for a box, a colon and the beads of each move. */
  public static String of(Entry entry, Notation notation) {
    StringBuilder line = new StringBuilder(notation.position(entry.board()));
    line.append(entry.beads().isEmpty() ? "" : ":");
    for (Entry.Beads beads : entry.beads()) {
      line.append(' ').append(notation.move(entry.board(), beads.move()));
      line.append('=').append(beads.count());
    }
    return line.toString();
  }

  /** Adds a line to a checksum, apart from its spaces and letter case, which editors may change. */
  static void sum(CRC32 checksum, String line) {
    for (int i = 0; i < line.length(); i++) {
      char letter = line.charAt(i);
      if (!Character.isWhitespace(letter) && !Character.isSpaceChar(letter)) {
        checksum.update(Character.toLowerCase(letter));
      }
    }
  }

  private void line(String line) throws IOException {
    sum(checksum, line);
    out.write(line);
    out.write('\n');
  }
}
