package org.plyground.ui;

import java.awt.Component;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.sitting.Line;
import org.plyground.sitting.Sitting;
import org.plyground.store.SafeFile;
import org.plyground.store.SavedGame;
import org.plyground.ui.parts.FileDialogs;
import org.plyground.ui.parts.Worker;

/** Games to and from files, and positions to and from the clipboard. */
record Transfers(Table table, Component parent) {

  void openGame() {
    FileDialogs.open(parent, "Open a game")
        .ifPresent(file -> table.load(() -> Sitting.of(SavedGame.read(file), table.roster)));
  }

  void saveGame() {
    SavedGame game = table.sitting().saved();
    FileDialogs.save(
            parent, "Save the game", game.listing().game().name().replace(':', '-') + "-game.txt")
        .ifPresent(file -> new Worker(table::complain).run(job -> write(game, file), table::tell));
  }

  private static String write(SavedGame game, Path file) {
    try {
      SafeFile.write(file, game.text());
      return "Saved " + file + ".";
    } catch (IOException e) {
      throw new BadInputException(String.valueOf(e.getMessage()), e);
    }
  }

  void copyPosition() {
    String text = table.sitting().game().notation().position(table.sitting().position());
    parent.getToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
    table.tell("Copied " + text);
  }

  /** The program that owns the clipboard may be slow to hand it over. */
  void pastePosition() {
    new Worker(table::complain).run(job -> clipboard(), this::paste);
  }

  private String clipboard() {
    try {
      return (String) parent.getToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
    } catch (IOException | UnsupportedFlavorException | IllegalStateException e) {
      throw new BadInputException("expected a position on the clipboard, found no text", e);
    }
  }

  /** A pawn position brings its own size of board. */
  private void paste(String text) {
    table.play(sitting -> {
      Listing listing =
          sitting.game().name().startsWith("pawns:") ? Games.pawnsFor(text) : sitting.listing();
      Game game = listing.game();
      Line line = Line.of(game, game.notation().parsePosition(text), List.of());
      if (game.name().equals(sitting.game().name())) {
        sitting.start(line);
      } else {
        table.open(line, listing);
      }
    });
  }
}
