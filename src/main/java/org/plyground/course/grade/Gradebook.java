package org.plyground.course.grade;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.QuoteMode;
import org.plyground.course.Fault;
import org.plyground.game.UserText;

/** Grades as a table, with a row for each submission. */
public final class Gradebook {
  private static final CSVFormat FORMAT =
      CSVFormat.RFC4180.builder().setQuoteMode(QuoteMode.ALL_NON_NULL).get();

  private Gradebook() {}

  /** What was measured, by column. A value is empty where that part could not be run. */
  public static Map<String, Optional<?>> measures(Grade grade) {
    Map<String, Function<Strength, ?>> ofPlay = new LinkedHashMap<>();
    for (Opponent red : Opponent.values()) {
      ofPlay.put(red + "_wins", strength -> strength.wins(red));
      ofPlay.put(red + "_games", strength -> strength.games(red));
    }
    ofPlay.put("forfeits", Strength::forfeits);
    ofPlay.put("wins_thrown_away", Strength::blunders);
    ofPlay.put("moves_with_a_win", Strength::chances);
    ofPlay.put("needless_triangles", Strength::needlessTriangles);
    ofPlay.put("slowest_move_ms", strength -> strength.slowestMove().toMillis());

    Map<String, Optional<?>> row = new LinkedHashMap<>();
    row.put(
        "graph_right",
        Optional.of(!grade.checks().containsValue(false))
            .filter(right -> !grade.checks().isEmpty()));
    ofPlay.forEach((column, value) -> row.put(column, grade.strength().map(value)));
    for (Mark mark : Mark.values()) {
      row.put(
          mark.name().toLowerCase(Locale.ROOT),
          Optional.ofNullable(grade.notes().get(mark)).map(Mark.Note::holds));
    }
    row.put("lost_game", grade.strength().flatMap(Strength::lostGame).map(Strength.Bout::moves));
    return row;
  }

  public static void csv(List<Grade> grades, Appendable out) throws IOException {
    for (int i = 0; i < grades.size(); i++) {
      Map<String, Object> row = row(grades.get(i));
      if (i == 0) {
        FORMAT.printRecord(out, row.keySet().toArray());
      }
      FORMAT.printRecord(out, row.values().stream().map(Gradebook::cell).toArray());
    }
  }

  private static Map<String, Object> row(Grade grade) {
    Map<String, Object> row = new LinkedHashMap<>();
    row.put("folder", name(grade.folder()));
    row.put("faults", grade.faults().size());
    row.put("kinds", grade.kinds());
    measures(grade)
        .forEach((column, value) -> row.put(column, value.isPresent() ? value.get() : ""));
    row.put(
        "details", grade.faults().stream().map(Fault::summary).collect(Collectors.joining(" | ")));
    return row;
  }

  /** A submission's own name, even if it was given as a dot. */
  public static String name(Path folder) {
    return String.valueOf(folder.toAbsolutePath().normalize().getFileName());
  }

  /** A spreadsheet takes a cell for text if an apostrophe comes before what would be a formula. */
  private static String cell(Object value) {
    String text = value instanceof Boolean holds
        ? (holds ? "yes" : "no")
        : UserText.printable(value.toString());
    return text.matches("\\h*[=+\\-@].*") ? "'" + text : text;
  }
}
