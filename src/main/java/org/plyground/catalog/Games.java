package org.plyground.catalog;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.game.Grid;
import org.plyground.game.Names;
import org.plyground.game.text.GridText;
import org.plyground.game.text.TextLine;
import org.plyground.pawns.Pawns;
import org.plyground.sim.Sim;
import org.plyground.solve.Hints;
import org.plyground.tictactoe.TicTacToe;

/** The games by name. */
public final class Games {
  private static final List<String> NAMES = List.of(
      "hexapawn", "octapawn", "decapawn", "pawns:ROWSxCOLUMNS", "sim", "sim:DOTS", "tictactoe");
  private static final Pattern PAWNS = Pattern.compile("(?:pawns?:?)?(\\d{1,9})[x*](\\d{1,9})");
  private static final Pattern SIM = Pattern.compile("sim:?(\\d{1,9})");

  private Games() {}

  public static Listing named(String text) {
    return sized(text)
        .orElseThrow(() -> new BadInputException(
            "the game 'pawns' needs a size, as in pawns:4x4, or a position to take it from"));
  }

  /** The game of this name; empty for {@code pawns}, which takes its size from a position. */
  public static Optional<Listing> sized(String text) {
    String name = TextLine.plain(text).toLowerCase(Locale.ROOT).replaceAll("\\s", "");
    Matcher size = PAWNS.matcher(name);
    if (size.matches()) {
      return Optional.of(pawns(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2))));
    }
    Matcher dots = SIM.matcher(name);
    if (dots.matches()) {
      return Optional.of(sim(Integer.parseInt(dots.group(1))));
    }
    return switch (name.replaceAll("[-_]", "")) {
      case "pawns", "pawn" -> Optional.empty();
      case "hexapawn" -> Optional.of(pawns(3, 3));
      case "octapawn", "octopawn" -> Optional.of(pawns(4, 4));
      case "decapawn" -> Optional.of(pawns(5, 5));
      case "sim" -> Optional.of(sim(Sim.USUAL_DOTS));
      case "tictactoe" -> Optional.of(ticTacToe());
      default -> throw Names.unknown("game", text, NAMES);
    };
  }

  /** The pawn game on the board of the first position in a text. */
  public static Listing pawnsFor(String positions) {
    Grid grid = GridText.size(positions);
    return pawns(grid.rows(), grid.columns());
  }

  public static Listing pawns(int rows, int columns) {
    Pawns pawns = new Pawns(rows, columns);
    return new Listing(pawns.game(), pawns.evaluation(), pawns.hints());
  }

  public static Listing sim(int dots) {
    Sim sim = new Sim(dots);
    return new Listing(sim.game(), sim.evaluation(), sim.hints());
  }

  public static Listing ticTacToe() {
    Game game = TicTacToe.game();
    return new Listing(game, TicTacToe.evaluation(), Hints.none(game.rules()));
  }
}
