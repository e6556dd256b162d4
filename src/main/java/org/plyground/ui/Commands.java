package org.plyground.ui;

import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Component;
import java.util.function.Function;
import org.plyground.sitting.Sitting;
import org.plyground.ui.tree.TreeWindows;

/** The commands that both the menus and the buttons offer. */
final class Commands {
  final Command newGame;
  final Command swap;
  final Command undo;
  final Command redo;
  final Command start;
  final Command back;
  final Command forward;
  final Command end;
  final Command playOn;
  final Command hints;
  final Command why;
  final Command search;
  final Command rules;

  Commands(Table table, Component parent) {
    rules = new Command(
            table,
            "Rules",
            () -> Widgets.note(
                parent, table.sitting().game().title(), table.sitting().game().howToPlay()))
        .key("F1")
        .tip("The rules of this game");
    newGame = new Command(table, "New game", () -> table.play(Sitting::newGame)).key("menu N");
    swap = new Command(table, "Swap sides", () -> table.play(Sitting::swapSides))
        .key("menu E")
        .tip("Swap who goes first, in a new game");
    undo = new Command(table, "Undo", () -> table.change(Sitting::undo))
        .key("menu Z")
        .tip("Undo")
        .when(Sitting::canUndo);
    redo = new Command(table, "Redo", () -> table.change(Sitting::redo))
        .key(SystemInfo.isMacOS ? "shift menu Z" : "menu Y")
        .tip("Redo")
        .when(sitting -> !sitting.atEnd());
    start = step(table, "First position", "HOME", sitting -> 0);
    back = step(table, "One move back", "LEFT", sitting -> Math.max(0, sitting.place() - 1));
    forward = step(
        table,
        "One move forward",
        "RIGHT",
        sitting -> Math.min(sitting.place() + 1, sitting.line().length()));
    end = step(table, "Last position", "END", sitting -> sitting.line().length());
    playOn = new Command(table, "Play on from here", () -> table.play(Sitting::playFromHere))
        .key("menu ENTER")
        .tip("Drop the later moves, and go on from the position on the board")
        .when(sitting ->
            !sitting.atEnd() || table.thinker.isPaused() && sitting.turn().isPresent());
    hints = Command.toggle(table, "Hints", "hints")
        .key("menu I")
        .tip("Label each move with its exact result");
    why = new Command(
            table,
            "Why?",
            () -> TreeWindows.why(
                parent,
                table.sitting().listing(),
                table.adviser.analysis().solver(),
                table.sitting().position()))
        .key("menu K")
        .tip("The winner's strategy from this position, as a tree")
        .when(
            sitting ->
                sitting.outcome().isEmpty() && table.adviser.analysis().reaches(sitting.position()),
            "Needs an unfinished position that is small enough to solve");
    search = new Command(
            table,
            "Show the search",
            () -> TreeWindows.search(
                parent, table.sitting().listing(), table.sitting().position()))
        .tip("Step through alpha-beta on this position")
        .when(sitting -> sitting.outcome().isEmpty(), "The game is over; go back a move first");
  }

  private static Command step(
      Table table, String name, String key, Function<Sitting, Integer> goal) {
    return new Command(
            table, name, () -> table.change(sitting -> sitting.goTo(goal.apply(sitting))))
        .key(key)
        .tip(name)
        .when(sitting -> goal.apply(sitting) != sitting.place());
  }
}
