package org.plyground.ui;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import org.plyground.catalog.Listing;
import org.plyground.game.BadInputException;
import org.plyground.game.Game;
import org.plyground.game.Layout;
import org.plyground.game.Layout.Span;
import org.plyground.game.Layout.Style;
import org.plyground.game.Side;
import org.plyground.learn.Lesson;
import org.plyground.sitting.Analysis;
import org.plyground.sitting.Commentary;
import org.plyground.sitting.Line;
import org.plyground.sitting.Roster;
import org.plyground.sitting.Seat;
import org.plyground.sitting.Setup;
import org.plyground.sitting.Sitting;
import org.plyground.store.SavedGame;
import org.plyground.store.Settings;
import org.plyground.ui.parts.Worker;

/**
 * The state behind the window: a sitting, the work that goes on beside it, and what there is to
 * say. Every change goes through {@link #change}, after which all views look again. It lives on the
 * event thread.
 */
final class Table {
  private static final int SAVE_AFTER_MILLIS = 500;
  private static final int LONGEST_NOTICE = 100;

  final Settings settings;
  final Roster roster;
  final Thinker thinker = new Thinker(this);
  final Adviser adviser = new Adviser(this);

  private final Worker files = new Worker(this::complain);
  private final Timer autosave = new Timer(SAVE_AFTER_MILLIS, event -> save());
  private final List<Runnable> views = new ArrayList<>();
  private Consumer<List<Lesson>> onLessons = lessons -> {};
  private Consumer<String> onLongComplaint = text -> {};
  private Sitting sitting;
  private Optional<Setup> setup = Optional.empty();
  private String notice = "";
  private boolean saveFailed;

  Table(Settings settings, Roster roster, Sitting sitting) {
    this.settings = settings;
    this.roster = roster;
    this.sitting = sitting;
    autosave.setRepeats(false);
    sitting.onLessons(lessons -> onLessons.accept(lessons));
    roster.onTrouble(text -> SwingUtilities.invokeLater(() -> complain(text)));
  }

  Sitting sitting() {
    return sitting;
  }

  Optional<Setup> setup() {
    return setup;
  }

  void watch(Runnable view) {
    views.add(view);
  }

  void onLessons(Consumer<List<Lesson>> listener) {
    onLessons = listener;
  }

  void onLongComplaint(Consumer<String> listener) {
    onLongComplaint = listener;
  }

  /** Does something to the sitting, or says why it cannot be done. It ends a set-up. */
  void change(Consumer<Sitting> change) {
    try {
      change.accept(sitting);
      setup = Optional.empty();
      notice = "";
      autosave.start();
      refresh();
    } catch (BadInputException e) {
      complain(String.valueOf(e.getMessage()));
    }
  }

  /** A change after which the programs play, even if they were paused. */
  void play(Consumer<Sitting> change) {
    change(now -> {
      change.accept(now);
      thinker.setPaused(false);
    });
  }

  void set(String setting, Object value) {
    settings.set(setting, value);
    notice = "";
    autosave.restart();
    refresh();
  }

  void edit(Optional<Setup> changed) {
    setup = changed;
    notice = "";
    refresh();
  }

  void refresh() {
    thinker.follow();
    adviser.follow();
    views.forEach(Runnable::run);
  }

  void gesture(Span span) {
    if (setup.isPresent()) {
      edit(setup.map(now -> now.cycle(span)));
      return;
    }
    Layout layout = sitting.game().layout();
    String from = layout.spots().get(span.from()).name();
    String to = layout.spots().get(span.to()).name();
    play(now -> now.play(layout.style() == Style.GRID ? to : from + "-" + to));
  }

  /** Starts another game, with the players that last played one of its kind. */
  void open(Listing listing) {
    open(Line.of(listing.game()), listing);
  }

  void open(Line line, Listing listing) {
    Game game = listing.game();
    rememberPlayers();
    String first = settings.text(playerKey(game, Side.FIRST), SavedGame.PERSON);
    String second = settings.text(playerKey(game, Side.SECOND), Roster.usualOpponent(game));
    load(() -> new Sitting(
        listing, fit(first, listing, Side.FIRST), fit(second, listing, Side.SECOND), line));
  }

  private Seat fit(String name, Listing listing, Side side) {
    boolean tooLarge = name.equals("perfect")
        && !new Analysis(listing).reaches(listing.game().rules().start());
    return roster.savedSeat(
        tooLarge || name.startsWith("course") ? "alphabeta" : name, listing, side);
  }

  private void rememberPlayers() {
    for (Side side : Side.values()) {
      settings.set(playerKey(sitting.game(), side), sitting.seat(side).name());
    }
  }

  private static String playerKey(Game game, Side side) {
    return game.name().split(":", -1)[0] + "." + side;
  }

  /** Replaces the sitting by one that takes a while to make, since memories are read for it. */
  void load(Supplier<Sitting> maker) {
    files.run(job -> maker.get(), this::replace);
  }

  void replace(Sitting next) {
    files.cancel();
    rememberPlayers();
    Sitting old = sitting;
    sitting = next;
    next.onLessons(lessons -> onLessons.accept(lessons));
    thinker.dismiss(old.seat(Side.FIRST));
    thinker.dismiss(old.seat(Side.SECOND));
    // Two programs would otherwise clear away a finished game that has just been opened.
    change(now -> thinker.setPaused(!now.hasPerson() && now.outcome().isPresent()));
  }

  /** Changes a player. The game goes on. */
  void seat(Side side, String name) {
    Listing listing = sitting.listing();
    files.run(
        job -> roster.seat(name, listing),
        seat -> play(now -> {
          Seat old = now.seat(side);
          now.seat(side, seat);
          thinker.dismiss(old);
        }));
  }

  /** One line for the person: a notice until the next change, or else the state of the game. */
  String status() {
    if (!notice.isEmpty()) {
      return notice;
    } else if (setup.isPresent()) {
      return SetupBar.objection(sitting.game(), setup.get()).orElse("This position can be played.");
    }
    Commentary commentary = new Commentary(sitting);
    if (sitting.outcome().isPresent()) {
      return commentary.status();
    }
    String state = thinker.isThinking()
        ? commentary.lastMove() + " " + commentary.name(sitting.position().toMove())
            + " is thinking…"
        : commentary.status();
    return (state + " " + adviser.outlook()).strip();
  }

  void tell(String line) {
    notice = line;
    views.forEach(Runnable::run);
  }

  void complain(String message) {
    if (message.length() > LONGEST_NOTICE || message.contains("\n")) {
      onLongComplaint.accept(message);
    }
    tell(Commentary.sentence(message.lines().findFirst().orElse("")));
  }

  private void save() {
    SavedGame game = sitting.saved();
    files.then(() -> {
      roster.save();
      try {
        settings.save(game);
      } catch (IOException e) {
        SwingUtilities.invokeLater(() -> {
          if (!saveFailed) {
            saveFailed = true;
            tell("The window cannot save its settings: " + e.getMessage());
          }
        });
      }
    });
  }

  /** Stops all work, and reports from another thread when everything is saved. */
  void close(Runnable saved) {
    autosave.stop();
    files.cancel();
    adviser.close();
    save();
    thinker.close(() -> files.then(saved));
  }
}
