package org.plyground.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyground.game.BadInputException;
import org.plyground.game.FileErrors;
import org.plyground.game.Game;
import org.plyground.game.Position;
import org.plyground.game.Side;
import org.plyground.game.UserText;
import org.plyground.solve.Finding;

/**
 * The findings of a search, one a line, so that it can go on after a stop. The file only grows, so
 * a kill or a full disk costs at most its last, unfinished line.
 */
public final class Checkpoint implements AutoCloseable {
  private static final int VERSION = 1;
  private static final int MOST_BYTES = 1 << 30;
  private static final Pattern HEADER = Pattern.compile("plyground checkpoint (\\d{1,9}) (\\S+)");
  private static final Pattern PROOF = Pattern.compile("(?:(first|second)\\s+wins|trying)\\s+(.+)");

  private final Path path;
  private final Game game;
  private final FileChannel file;
  private final List<Finding> earlier = new ArrayList<>();

  private Checkpoint(Path path, Game game, FileChannel file) {
    this.path = path;
    this.game = game;
    this.file = file;
  }

  /** Opens or creates a checkpoint. A file that is anything else is refused and left as it is. */
  public static Checkpoint open(Path path, Game game) throws IOException {
    Checkpoint checkpoint;
    try {
      checkpoint =
          new Checkpoint(path, game, FileChannel.open(SafeFile.target(path), CREATE, READ, WRITE));
    } catch (IOException e) {
      throw FileErrors.cannotWrite(path, e);
    }
    try {
      checkpoint.read();
    } catch (IOException | RuntimeException e) {
      checkpoint.close();
      throw e;
    }
    return checkpoint;
  }

  /** What the file held when it was opened. */
  public List<Finding> earlier() {
    return earlier;
  }

  public void add(Finding finding) {
    try {
      append(finding.winner().map(side -> side + " wins ").orElse("trying ")
          + game.notation().position(finding.position()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private void read() throws IOException {
    if (file.tryLock() == null) {
      throw new BadInputException(path + " is in use by another search");
    }
    if (file.size() > MOST_BYTES) {
      throw new BadInputException(path + " is larger than a checkpoint may be, 1 GB");
    }
    byte[] bytes = Channels.newInputStream(file).readAllBytes();
    if (bytes.length == 0) {
      append("plyground checkpoint " + VERSION + " " + game.name());
      return;
    }
    // A line without its end may be cut short, and still read as another position.
    int end = bytes.length;
    while (end > 0 && bytes[end - 1] != '\n' && bytes[end - 1] != '\r') {
      end--;
    }
    parse(new String(bytes, 0, end, UTF_8).replace("\uFEFF", "").lines().toList());
    file.truncate(end);
  }

  private void parse(List<String> lines) {
    boolean headed = false;
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).strip().toLowerCase(Locale.ROOT);
      try {
        UserText.requirePlain(line);
        if (headed && !line.isEmpty()) {
          earlier.add(parseFinding(line));
        } else if (!line.isEmpty()) {
          checkHeader(line);
          headed = true;
        }
      } catch (BadInputException e) {
        throw new BadInputException(path + ", line " + (i + 1) + ": " + e.getMessage(), e);
      }
    }
    if (!headed) {
      throw new BadInputException(path + " is not a checkpoint: it has no whole first line");
    }
  }

  private void checkHeader(String line) {
    Matcher header = HEADER.matcher(line);
    if (!header.matches()) {
      throw new BadInputException("expected a checkpoint's heading, found " + UserText.quote(line));
    }
    if (Integer.parseInt(header.group(1)) > VERSION) {
      throw new BadInputException("this checkpoint is from a newer version of Plyground");
    }
    if (!header.group(2).equals(game.name())) {
      throw new BadInputException("expected a checkpoint of " + game.name() + ", found one of "
          + UserText.quote(header.group(2)));
    }
  }

  private Finding parseFinding(String line) {
    Matcher proof = PROOF.matcher(line);
    if (!proof.matches()) {
      throw new BadInputException(
          "expected 'first wins', 'second wins' or 'trying' and a position, found "
              + UserText.quote(line));
    }
    Position position = game.notation().parsePosition(proof.group(2));
    return new Finding(
        position,
        Optional.ofNullable(proof.group(1))
            .map(name -> name.equals("first") ? Side.FIRST : Side.SECOND));
  }

  private void append(String line) throws IOException {
    try {
      Channels.newOutputStream(file).write((line + "\n").getBytes(UTF_8));
    } catch (IOException e) {
      throw FileErrors.cannotWrite(path, e);
    }
  }
}
