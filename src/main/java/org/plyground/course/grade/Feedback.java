package org.plyground.course.grade;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.plyground.course.Fault;
import org.plyground.game.UserText;

/** A grade as a page for the student. */
public final class Feedback {
  private static final Duration HOMEWORK_MOVE = Duration.ofSeconds(5);
  private static final String FOR_A_PERSON = """
      Only a person can judge whether the search is min-max with alpha-beta pruning, whether
      eval is thoughtful, whether main tests every method, whether Graph uses an adjacency
      matrix and a depth-first helper, and whether the code is clear and its author's own.""";

  private final List<String> lines = new ArrayList<>();

  private Feedback() {}

  public static String headline(Grade grade) {
    int count = grade.faults().size();
    return UserText.printable(grade.folder().toString()) + ": "
        + (count == 0
            ? "no faults"
            : count + (count == 1 ? " fault (" : " faults (") + grade.kinds() + ")")
        + grade
            .strength()
            .map(played -> ", won " + played.wins() + " of " + played.bouts().size())
            .orElse("");
  }

  public static String page(Grade grade) {
    Feedback page = new Feedback();
    page.lines.add(headline(grade));
    grade.faults().forEach(page::fault);
    page.graph(grade.checks());
    page.heading("Player, as blue");
    grade
        .strength()
        .ifPresentOrElse(strength -> page.strength(strength, grade), () -> page.item("not run"));
    if (!grade.notes().isEmpty()) {
      page.heading("Notes, which are not faults");
      grade.notes().forEach(page::note);
    }
    page.heading(FOR_A_PERSON);
    return String.join("\n", page.lines) + "\n";
  }

  private void fault(Fault fault) {
    heading("Fault: " + fault.kind());
    fault.detail().lines().forEach(this::item);
  }

  private void graph(Map<String, Boolean> checks) {
    heading("Graph");
    checks.forEach((name, right) -> item((right ? "right  " : "WRONG  ") + name));
    if (checks.isEmpty()) {
      item("not run");
    }
  }

  private void strength(Strength strength, Grade grade) {
    for (Opponent red : Opponent.values()) {
      item("against " + red + " red: won " + strength.wins(red) + " of " + strength.games(red));
    }
    if (strength.bouts().size() < strength.planned()) {
      boolean stopped = grade.faults().stream()
          .anyMatch(
              fault -> List.of(Fault.Kind.TIMEOUT, Fault.Kind.COMPILE).contains(fault.kind()));
      item("played " + strength.bouts().size() + " of " + strength.planned() + " games: "
          + (stopped ? "a fault ended them" : "the time budget ran out"));
    }
    if (strength.forfeits() > 0) {
      item("games lost by a fault: " + strength.forfeits());
    }
    item("threw a won game away with " + strength.blunders() + " of " + strength.chances()
        + " moves");
    item("triangles closed while a safe line was free: " + strength.needlessTriangles());
    Duration slowest = strength.slowestMove();
    item(String.format(Locale.ROOT, "slowest move: %.2f s", slowest.toMillis() / 1000.0)
        + (slowest.compareTo(HOMEWORK_MOVE) > 0 ? ", over the homework's 5 s" : ""));
    strength.lostGame().ifPresent(lost -> {
      item("a game lost to " + lost.opponent() + " red:");
      item("  plyground play sim --after \"" + lost.moves() + "\"");
      lost.blunders().forEach(blunder -> item("  " + blunder));
    });
    if (grade.checks().containsValue(false)) {
      item("The Player ran on its own Graph, so put that right first.");
    }
  }

  private void note(Mark mark, Mark.Note note) {
    item((note.holds() ? "yes  " : "no   ") + mark.claim);
    if (!note.holds()) {
      item("       " + note.why());
    }
  }

  private void heading(String text) {
    lines.add("");
    lines.add(text);
  }

  private void item(String text) {
    lines.add("  " + text);
  }
}
