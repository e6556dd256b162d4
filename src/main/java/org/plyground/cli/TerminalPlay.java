package org.plyground.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.plyground.game.BadInputException;
import org.plyground.game.Job;
import org.plyground.game.UserText;
import org.plyground.learn.Lesson;
import org.plyground.sitting.Analysis;
import org.plyground.sitting.Commentary;
import org.plyground.sitting.Review;
import org.plyground.sitting.Roster;
import org.plyground.sitting.Sitting;
import org.plyground.sitting.Turn;
import org.plyground.sitting.Verdict;
import org.plyground.store.SafeFile;

/** A sitting in a terminal: it prints the board and reads a move or a word on each line. */
final class TerminalPlay {
  private static final String WORDS =
      "moves, hint, undo, redo, new, swap, position, save FILE, rules, help, quit";

  private final Sitting sitting;
  private final Commentary commentary;
  private final Analysis analysis;
  private final PrintWriter out;
  private final Job job;
  private final List<Lesson> untold = new ArrayList<>();

  TerminalPlay(Sitting sitting, Roster roster, PrintWriter out, Job job) {
    this.sitting = sitting;
    this.out = out;
    this.job = job;
    commentary = new Commentary(sitting);
    analysis = new Analysis(sitting.listing());
    sitting.onLessons(lessons -> {
      roster.save();
      untold.addAll(lessons);
    });
  }

  /** Plays until the person quits or the input ends. */
  void run(BufferedReader in) throws IOException {
    out.println(sitting.game().title() + ". Type a move, or one of:");
    out.println("  " + WORDS);
    playOn();
    while (true) {
      out.print("> ");
      out.flush();
      String typed = in.readLine();
      if (typed == null) {
        out.println();
        return;
      }
      String line = typed.replace("\uFEFF", "").strip();
      if (line.matches("(?i)q|quit|exit")) {
        return;
      }
      if (obey(line)) {
        playOn();
      }
    }
  }

  /** Returns whether the board has changed. A mistake changes nothing. */
  private boolean obey(String line) {
    String[] words = line.split("\\s+", 2);
    try {
      switch (words[0].toLowerCase(Locale.ROOT)) {
        case "" -> out.println(commentary.status());
        case "help", "?" -> out.println("Type a move" + example() + ", or one of: " + WORDS);
        case "rules" -> out.println(sitting.game().howToPlay());
        case "moves" ->
          out.println(
              sitting.outcome().isPresent() ? commentary.status() : String.join(" ", moves()));
        case "position" -> out.println(sitting.game().notation().position(sitting.position()));
        case "hint" -> hint();
        case "save" -> save(words);
        default -> {
          change(line);
          return true;
        }
      }
    } catch (BadInputException e) {
      out.println(
          Commentary.sentence(String.valueOf(e.getMessage())) + " Try again, or type help.");
    }
    return false;
  }

  private void change(String line) {
    switch (line.toLowerCase(Locale.ROOT)) {
      case "new" -> sitting.newGame();
      case "swap" -> sitting.swapSides();
      case "undo" -> {
        require(sitting.canUndo(), "there is no move to undo");
        sitting.undo();
      }
      case "redo" -> {
        require(!sitting.atEnd(), "there is no move to redo");
        sitting.redo();
      }
      default -> sitting.play(line);
    }
  }

  private static void require(boolean condition, String complaint) {
    if (!condition) {
      throw new BadInputException(complaint);
    }
  }

  /** Lets the programs move, and shows where that leads. */
  private void playOn() {
    for (Optional<Turn> turn = sitting.turn(); turn.isPresent(); turn = sitting.turn()) {
      sitting.answer(turn.get(), turn.get().think(job));
      if (!sitting.hasPerson() && sitting.outcome().isEmpty()) {
        out.println(commentary.lastMove());
      }
    }
    out.println();
    sitting.game().notation().diagram(sitting.position()).lines().forEach(out::println);
    out.println();
    if (sitting.outcome().isPresent()) {
      out.println((commentary.lastMove() + " " + commentary.status()).strip());
    } else {
      out.println(commentary.status());
    }
    for (Lesson lesson : untold) {
      out.println(
          "The learner's lesson from " + sitting.game().notation().position(lesson.board()) + ":");
      out.println("  " + lesson.sentence());
    }
    untold.clear();
    if (sitting.outcome().isPresent()) {
      out.println("Score: " + commentary.score() + ". Type new, swap, undo, hint or quit.");
    }
  }

  private List<String> moves() {
    return Arrays.stream(sitting.game().rules().moves(sitting.position()))
        .mapToObj(this::text)
        .toList();
  }

  private String text(int move) {
    return sitting.game().notation().move(sitting.position(), move);
  }

  private String example() {
    return moves().stream().findFirst().map(move -> " such as " + move).orElse("");
  }

  /** The value of each move or, after a game, where it was decided. */
  private void hint() {
    if (sitting.outcome().isPresent()) {
      out.println(commentary.review(Review.of(sitting.line(), analysis, job)));
    } else if (analysis.reaches(sitting.position())) {
      Map<Integer, Verdict> verdicts = analysis.moves(sitting.position(), job);
      verdicts.forEach((move, verdict) -> out.println("  " + text(move) + "  " + verdict.label()));
      out.println(commentary.outlook(verdicts));
    } else {
      out.println("This position is too large for an exact hint.");
    }
  }

  private void save(String[] words) {
    require(words.length == 2, "expected a file's name, as in: save game.txt");
    try {
      Path file = Path.of(words[1]);
      require(!Files.exists(file), "there is already a file named " + UserText.quote(words[1]));
      SafeFile.write(file, sitting.saved().text());
      out.println("Saved. 'plyground play --open FILE' goes on with it.");
    } catch (IOException | InvalidPathException e) {
      throw new BadInputException(UserText.printable(String.valueOf(e.getMessage())), e);
    }
  }
}
