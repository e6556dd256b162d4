package org.plyground.report;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.plyground.game.Result;
import org.plyground.game.Side;
import org.plyground.train.Verdict;

/** A report for people, in the order of the lab's five questions, and for a spreadsheet. */
public final class ReportText {
  private ReportText() {}

  public static String page(LabReport report) {
    Verdict merged = report.merged();
    Experiments.Plan plan = report.plan();
    return String.format(
        Locale.ROOT,
        """
        %s: the lab's five questions

        1. Data structures
           A position is two 64-bit words and the side to move. The boards to avoid are a hash set
           with one entry for each symmetry class.

        2. Who wins
           %s

        3. Boards stored for perfect play
           %,d boards: rote as %s player, trained by the coach with seed %d, symmetric boards merged.
           %s
           %s

        4. The hardest part
           That answer is yours. The table below shows one candidate: choosing the trainer.

        5. Special techniques
           Merged symmetric boards; a proof of perfect play, which walks every position that the
           learner can reach; a coach that leads it to its mistakes; steady, which keeps to one
           strategy.

        Learners and trainers as %s player: median (range) over seeds %d to %d.
        The random and minimax trainers stop at %,d games. Boards of a machine are changed boxes.

        %s""",
        report.game().title(),
        whoWins(report),
        merged.boards(),
        merged.side(),
        plan.firstSeed(),
        unmerged(report.unmerged()),
        "The first run took " + Verdict.count(merged.games(), "game", "s")
            + ", and a walk of all that it can reach found no gap.",
        merged.side(),
        plan.firstSeed(),
        plan.firstSeed() + plan.seeds() - 1,
        plan.mostGames(),
        table(report.pairings()));
  }

  private static String whoWins(LabReport report) {
    Result result = report.value().result();
    int openings = report.game().rules().moves(report.game().rules().start()).length;
    String how = result == Result.LOSS || report.bestOpenings().size() == openings
        ? ", whatever the opening."
        : ", after opening with " + String.join(" or ", report.bestOpenings()) + ".";
    return result
            .winner(Side.FIRST)
            .map(side -> "The " + side + " player wins in "
                + Verdict.count(report.value().plies(), "move", "s") + " (both sides' counted)")
            .orElse("Best play is a draw")
        + how;
  }

  private static String unmerged(Verdict run) {
    return Verdict.count(run.boards(), "board", "s") + " with symmetric boards kept apart"
        + (run.perfect() ? "." : " were not yet enough, and that run was stopped.");
  }

  private static String table(List<Pairing> pairings) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("learner", "trainer", "perfect", "games", "boards", "gaps left", "ended by"));
    for (Pairing each : pairings) {
      String perfect = each.perfect() + " of " + each.runs().size();
      String end = each.shortfall().isEmpty() ? "proof" : each.shortfall();
      rows.add(Stream.of(
              each.learner(),
              each.trainer(),
              perfect,
              each.games(),
              each.boards(),
              each.gaps(),
              end)
          .map(Object::toString)
          .toList());
    }
    StringBuilder table = new StringBuilder();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < row.size(); column++) {
        int at = column;
        int width =
            rows.stream().mapToInt(other -> other.get(at).length()).max().orElseThrow();
        line.append(row.get(at)).append(" ".repeat(width + 2 - row.get(at).length()));
      }
      table.append(line.toString().stripTrailing()).append('\n');
    }
    return table.toString();
  }

  /** Writes a row for each pairing of a learner with a trainer. */
  public static void csv(LabReport report, Writer out) throws IOException {
    List<Object> header =
        new ArrayList<>(List.of("game", "side", "learner", "trainer", "runs", "perfect"));
    for (String measure : List.of("games", "boards", "gaps")) {
      header.addAll(List.of(measure + "_median", measure + "_least", measure + "_most"));
    }
    CSVFormat.RFC4180.printRecord(out, header.toArray());
    for (Pairing each : report.pairings()) {
      List<Object> row =
          new ArrayList<>(List.of(report.game().name(), report.merged().side()));
      row.addAll(List.of(each.learner(), each.trainer(), each.runs().size(), each.perfect()));
      for (Spread spread : List.of(each.games(), each.boards(), each.gaps())) {
        row.addAll(List.of(spread.median(), spread.least(), spread.most()));
      }
      CSVFormat.RFC4180.printRecord(out, row.toArray());
    }
  }
}
