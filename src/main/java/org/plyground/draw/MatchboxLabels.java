package org.plyground.draw;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.game.Layout.Span;
import org.plyground.game.Side;
import org.plyground.learn.BeadMachine;
import org.plyground.learn.Entry;
import org.plyground.learn.Learner;

/** The rules and labels for building the matchbox learner by hand, in black and white. */
public final class MatchboxLabels {
  private static final int MOST_BOXES = 500;

  /** As many as fit beside the board. */
  private static final int MOST_MOVES = 5;

  // A label is 52 by 35 mm, which fits the top of a common matchbox.
  private static final double WIDTH = 147;
  private static final double HEIGHT = 99;
  private static final int COLUMNS = 3;
  private static final int ON_A_PAGE = 7 * COLUMNS;
  private static final double TEXT = 11;

  private final Game game;
  private final Side side;
  private final List<Entry> boxes;

  private MatchboxLabels(Game game, Side side) {
    this.game = game;
    this.side = side;
    boxes = ((BeadMachine) Learner.Kind.MATCHBOX.create(game, 0))
        .allBoxes(side)
        .filter(all -> all.size() <= MOST_BOXES)
        .filter(all -> all.stream().allMatch(box -> box.beads().size() <= MOST_MOVES))
        .orElseThrow(() -> new BadInputException(
            "expected a game with at most %d boxes of %d moves, such as hexapawn, found %s"
                .formatted(MOST_BOXES, MOST_MOVES, game.name())));
  }

  /** A page of rules, then the labels. */
  public static List<Picture> pages(Game game, Side side) {
    MatchboxLabels labels = new MatchboxLabels(game, side);
    List<Picture> pages = new ArrayList<>();
    pages.add(Picture.of(Sheet.WIDTH, Sheet.HEIGHT, labels::rules));
    for (int first = 0; first < labels.boxes.size(); first += ON_A_PAGE) {
      int from = first;
      pages.add(Picture.of(Sheet.WIDTH, Sheet.HEIGHT, g -> labels.sheet(g, from)));
    }
    return pages;
  }

  private void rules(Graphics2D g) {
    String machine = game.notation().side(side);
    g.setColor(Color.BLACK);
    Typeface.left(g, "A matchbox machine that learns " + game.title(), 0, 22, 21);
    double y = section(g, 52, "The game", game.howToPlay());
    y = section(
        g,
        y,
        "Build it",
        "You need " + boxes.size() + " matchboxes and " + beadsNeeded()
            + ". Give each letter its own"
            + " colour of bead, or write the letters on slips of paper.",
        "Cut out the labels and stick one on each box. Put in one bead for each letter on its label."
            + " Lay the boxes out by move number, which counts both sides' moves.");
    y = section(
        g,
        y,
        "Play against it",
        "The machine plays " + machine + " and moves " + side + ". On its turn, find the box whose"
            + " picture shows the board or its mirror image. Shake the box, draw a bead without"
            + " looking, and make the move with that letter, mirrored if the picture was. Leave the"
            + " bead on top of its box. If the box is empty, the machine resigns.");
    y = section(
        g,
        y,
        "Teach it",
        "If the machine lost or resigned, take away the last bead that it drew, for good. Put every"
            + " other bead back into its box. Keep the score below, and watch its losses die out.");
    y = section(
        g,
        y,
        "Why it works",
        "A bead goes only when its move led straight to a loss or to an empty box, so the machine"
            + " never gives up a good move. Each loss removes a bad one, and there are only so many.");
    y = scoreSheet(g, y) + 18;
    double size = Sheet.HEIGHT - 1 - y;
    Rectangle2D board = new Rectangle2D.Double(Sheet.WIDTH - 1 - size, y, size, size);
    Typeface.right(
        g, "The start. Play on it with coins.", board.getX() - 12, board.getCenterY(), TEXT);
    new BoardPainter(game.layout(), board, Palette.PRINT).paint(g, game.rules().start());
  }

  private String beadsNeeded() {
    List<String> counts = new ArrayList<>();
    long total = 0;
    for (int i = 0; i < MOST_MOVES; i++) {
      int letter = i;
      long count = boxes.stream().filter(box -> box.beads().size() > letter).count();
      if (count > 0) {
        counts.add(count + " of " + letter(i));
        total += count;
      }
    }
    return total + " beads: " + String.join(", ", counts);
  }

  private static double section(Graphics2D g, double top, String heading, String... paragraphs) {
    Typeface.left(g, heading, 0, top, 14);
    double y = top + 18;
    for (String paragraph : paragraphs) {
      for (String line : Typeface.wrap(paragraph, TEXT, Sheet.WIDTH)) {
        Typeface.left(g, line, 0, y, TEXT);
        y += 14.5;
      }
      y += 3;
    }
    return y + 12;
  }

  private static double scoreSheet(Graphics2D g, double top) {
    int across = 18;
    double cell = (Sheet.WIDTH - 1.0) / across;
    Typeface.left(g, "The machine's results: W or L", 0, top, 14);
    for (int i = 0; i < 2 * across; i++) {
      int row = i / across;
      Rectangle2D box =
          new Rectangle2D.Double(0.5 + i % across * cell, top + 10 + row * cell, cell, cell);
      Pen.draw(g, box, Color.BLACK, 0.5);
      Typeface.left(g, Integer.toString(i + 1), box.getX() + 2, box.getY() + 8, 7);
    }
    return top + 10 + 2 * cell;
  }

  private void sheet(Graphics2D g, int first) {
    g.setColor(Color.BLACK);
    Typeface.centre(
        g, "Print at actual size, and cut along the dashes.", Sheet.WIDTH / 2.0, 12, TEXT);
    for (int i = 0; i < ON_A_PAGE && first + i < boxes.size(); i++) {
      int number = first + i;
      int row = i / COLUMNS;
      double x = (Sheet.WIDTH - COLUMNS * WIDTH) / 2 + i % COLUMNS * WIDTH;
      Picture.of(WIDTH, HEIGHT, own -> label(own, number)).paintAt(g, x, 24 + row * HEIGHT, 1);
    }
  }

  private void label(Graphics2D g, int number) {
    Entry box = boxes.get(number);
    Pen.dash(g, new Rectangle2D.Double(0, 0, WIDTH, HEIGHT), Color.GRAY, 0.4, 8);
    // Painted large and then shrunk, which keeps the board's coordinates.
    Picture.of(120, 120, large -> board(large, box)).paintAt(g, 6, 6, (HEIGHT - 12) / 120);
    g.setColor(Color.BLACK);
    Typeface.left(g, "Move " + box.moveNumber(), HEIGHT, 17, 12);
    Typeface.left(g, "box " + (number + 1), HEIGHT, 28, 8);
    for (int i = 0; i < box.beads().size(); i++) {
      String move = game.notation().move(box.board(), box.beads().get(i).move());
      Typeface.left(g, letter(i), HEIGHT, 45 + 12 * i, 9);
      Typeface.left(g, move, HEIGHT + 12, 45 + 12 * i, 9);
    }
  }

  private void board(Graphics2D g, Entry box) {
    BoardPainter board =
        new BoardPainter(game.layout(), new Rectangle2D.Double(0, 0, 120, 120), Palette.PRINT);
    board.paint(g, box.board());
    List<Span> moves = box.beads().stream()
        .map(beads -> game.layout().span(box.board(), beads.move()))
        .toList();
    moves.forEach(move -> board.arrow(g, move, Color.BLACK));
    for (int i = 0; i < moves.size(); i++) {
      board.label(g, moves.get(i), letter(i), Color.BLACK);
    }
  }

  private static String letter(int move) {
    return Character.toString('A' + move);
  }
}
