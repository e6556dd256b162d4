package org.plyground.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongBinaryOperator;
import org.jspecify.annotations.Nullable;
import org.plyground.game.BadInputException;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Side;
import org.plyground.game.Symmetry;

/** The value of every position that can be reached from one unfinished root. */
final class Tabulation {
  private static final double FULLEST = 0.85;
  private static final long SMALL_BYTES = 16 << 20;
  private static final int WORTH_THREADS = 50_000;

  /** What a position costs when the game has no keys and each must be given a serial number. */
  private static final int BYTES_TO_NUMBER = 100;

  private final Hints hints;
  private final Position root;
  private final Symmetry symmetry;
  private final Table table;
  private final Optional<LongBinaryOperator> gameKeys;
  private final Map<Position, Long> numbers = new ConcurrentHashMap<>();
  private final AtomicLong nextNumber = new AtomicLong();
  private final AtomicLong positions = new AtomicLong();
  private final AtomicLong entries = new AtomicLong();

  private Tabulation(Hints hints, Position root, int slots) {
    this.hints = hints;
    this.root = root;
    symmetry = hints.rules().newSymmetry();
    table = new Table(slots);
    gameKeys = hints.keys(root);
  }

  /** Whether the table surely fits, and takes about a second at most. */
  static boolean isSmall(Hints hints, Position root, Resources resources) {
    return hints.estimate(root) * bytesPerSlot(hints, root)
        <= Math.min(SMALL_BYTES, resources.bytes() / 16);
  }

  static Tabulation of(Hints hints, Position root, Resources resources, Job job) {
    double estimate = hints.estimate(root);
    long most = mostSlots(hints, root, resources);
    // Both colours share an entry, so a table can hold about twice its slots.
    if (estimate / 2 > most * FULLEST) {
      throw tooLarge("about", estimate * bytesPerSlot(hints, root), resources);
    }
    int threads = estimate < WORTH_THREADS ? 1 : resources.threads();
    for (double wanted = estimate + 16 * TableWorker.REPORT * threads; ; wanted *= 4) {
      Tabulation tabulation = new Tabulation(hints, root, (int) Math.min(wanted, (double) most));
      if (tabulation.fill(threads, job)) {
        return tabulation;
      }
      if (wanted >= most) {
        throw tooLarge("more than", (double) most * bytesPerSlot(hints, root), resources);
      }
      threads = wanted < WORTH_THREADS ? threads : resources.threads();
    }
  }

  private static int bytesPerSlot(Hints hints, Position root) {
    return Long.BYTES + (hints.keys(root).isPresent() ? 0 : BYTES_TO_NUMBER);
  }

  private static long mostSlots(Hints hints, Position root, Resources resources) {
    return Math.min(Table.MOST_SLOTS, resources.bytes() / bytesPerSlot(hints, root));
  }

  private static BadInputException tooLarge(String how, double bytes, Resources resources) {
    return new BadInputException(
        "a table of every position would need " + how + " "
            + Resources.describe(bytes) + " of memory, and there is "
            + Resources.describe(
                (double) Math.min(resources.bytes(), (long) Table.MOST_SLOTS * Long.BYTES))
            + " for it. A smaller board or a later position would work, and so would asking only who wins");
  }

  /** Returns false if the table is too small. */
  private boolean fill(int threads, Job job) {
    Crew crew = new Crew();
    // Each worker may add a report's worth before it learns that the table is full.
    long room = (long) (table.size() * FULLEST) - (long) TableWorker.REPORT * threads;
    TableWorker.Tally tally = (newPositions, newEntries) -> {
      long done = positions.addAndGet(newPositions);
      if (entries.addAndGet(newEntries) > room) {
        throw new Crew.Stop();
      }
      crew.poll();
      job.check();
      if (done % (1 << 16) == 0) {
        job.progress(() -> String.format(Locale.ROOT, "%,d positions so far", done));
      }
    };
    List<TableWorker> workers = new ArrayList<>();
    for (int i = 0; i < threads; i++) {
      workers.add(
          new TableWorker(hints.rules(), gameKeys.orElse(this::number), table, root, tally));
    }
    if (room > 0) {
      crew.run(workers);
    }
    workers.forEach(worker -> positions.addAndGet(worker.unreported()));
    return Table.solved(entry(root), 0);
  }

  private long number(long a, long b) {
    return numbers.computeIfAbsent(
        new Position(a, b, Side.FIRST), any -> nextNumber.getAndIncrement());
  }

  /** The unfinished positions, one for each symmetry class and side to move. */
  long positions() {
    return positions.get();
  }

  long bytes() {
    return (long) table.size() * Long.BYTES + (long) numbers.size() * BYTES_TO_NUMBER;
  }

  Value rootValue() {
    return Table.value(Table.score(entry(root)));
  }

  /** The value of an unfinished position, if it is in the table. */
  @Nullable
  Value value(Position position) {
    long entry = entry(position);
    return entry == 0 ? null : Table.value(Table.score(entry));
  }

  private long entry(Position position) {
    Position same = symmetry.canonical(position);
    long key = gameKeys.isPresent()
        ? gameKeys.get().applyAsLong(same.a(), same.b())
        : numbers.getOrDefault(new Position(same.a(), same.b(), Side.FIRST), -1L);
    return key < 0 ? 0 : table.entry(table.find(key, table.home(key)));
  }
}
