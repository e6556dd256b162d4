package org.plyground.catalog;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.pawns.Pawns;
import org.plyground.sim.Sim;
import org.plyground.solve.Hints;
import org.plyground.tictactoe.TicTacToe;

/** The games by name. */
public final class Games {
  private static final Pattern PAWNS = Pattern.compile("pawns:(\\d{1,3})x(\\d{1,3})");
  private static final Pattern SIM = Pattern.compile("sim:(\\d{1,3})");

  private Games() {}

  public static Listing named(String text) {
    String name = text.strip().toLowerCase(Locale.ROOT);
    Matcher size = PAWNS.matcher(name);
    if (size.matches()) {
      return pawns(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    }
    Matcher dots = SIM.matcher(name);
    if (dots.matches()) {
      return sim(Integer.parseInt(dots.group(1)));
    }
    return switch (name) {
      case "hexapawn" -> pawns(3, 3);
      case "octapawn", "octopawn" -> pawns(4, 4);
      case "decapawn" -> pawns(5, 5);
      case "sim" -> sim(Sim.USUAL_DOTS);
      case "tictactoe", "tic-tac-toe" -> ticTacToe();
      default -> throw new BadInputException("unknown game " + text);
    };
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
