package org.plyground.ui.learning;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.plyground.game.Side;
import org.plyground.learn.BeadMachine;
import org.plyground.learn.Entry;
import org.plyground.learn.Learner;
import org.plyground.train.Verdict;

/** A memory as it was at one moment, in groups by move number. Entries are made when asked for. */
record Album(String summary, List<Group> groups, IntFunction<Entry> entries) {
  /** The entries from {@code first} on. */
  record Group(String heading, int first, int size) {}

  static final Album EMPTY = of("", 0, number -> {
    throw new IndexOutOfBoundsException(number);
  });

  /** A small machine shows all its boxes for the side, and a large one those that have changed. */
  static Album of(Learner live, Side side) {
    Learner learner = live.copy();
    String stored = Verdict.stored(learner.kind(), learner.size());
    Optional<List<Entry>> boxes =
        learner instanceof BeadMachine machine ? machine.allBoxes(side) : Optional.empty();
    String beads = " A number is a move's beads; a move with none is crossed out.";
    if (boxes.isPresent()) {
      List<Entry> all = boxes.get();
      return of(
          Verdict.count(all.size(), "box", "es") + " as " + side + " player." + beads,
          all.size(),
          all::get);
    }
    int[] order = learner.byMoveNumber();
    String summary = learner.kind().hasBoxes()
        ? stored + "." + beads
        : stored + " that it will not create. Each stands for its symmetric images too.";
    return of(
        order.length == 0 ? "It has learned nothing yet. Beat it, or train it." : summary,
        order.length,
        number -> learner.entry(order[number]));
  }

  private static Album of(String summary, int size, IntFunction<Entry> entries) {
    List<Group> groups = new ArrayList<>();
    for (int first = 0, end = 0; first < size; first = end) {
      Entry entry = entries.apply(first);
      while (end < size && entries.apply(end).moveNumber() == entry.moveNumber()) {
        end++;
      }
      groups.add(new Group(entry.heading(), first, end - first));
    }
    return new Album(summary, groups, entries);
  }
}
