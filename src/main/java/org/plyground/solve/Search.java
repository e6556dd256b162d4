package org.plyground.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Result;
import org.plyground.game.Side;

/**
 * Finds who wins. It starts with one {@link Prover} and a small table, and stops the provers to add
 * threads or memory as the job turns out to need them; what they have proved brings them straight
 * back to where they were.
 */
final class Search {
  /** The nodes from which a proof is worth a line in a checkpoint. */
  static final int NOTABLE = 1 << 16;

  private static final int FIRST_BUCKETS = 1 << 10;
  private static final int GROWTH = 4;
  private static final int SHARED_PER_THREAD = 50_000;

  /** Past this size a table may fill several times over before it grows. */
  private static final int ROOMY_BUCKETS = 1 << 23;

  private final Hints hints;
  private final Resources resources;
  private final int soloNodes;
  private final int drawIsEnough;
  private final Crew crew = new Crew();
  private final List<Prover> provers = new ArrayList<>();
  private final AtomicLong stores = new AtomicLong();

  /** Hashes of positions that some thread is in. Races are harmless: they only reorder moves. */
  private final long[] busy = new long[1 << 10];

  private Transpositions table;
  private boolean canGrow = true;
  private Consumer<Finding> listener = finding -> {};
  private Job job = Job.NONE;
  private Side rootMover = Side.FIRST;
  private long soloUntil;

  /** @param soloNodes how long a question is worked on before other threads join in */
  Search(Hints hints, Resources resources, int soloNodes) {
    this.hints = hints;
    this.resources = resources;
    this.soloNodes = soloNodes;
    drawIsEnough = hints.canDraw() ? 1 : 0;
    table = new Transpositions(Math.min(FIRST_BUCKETS, mostBuckets()));
  }

  /** The result for the mover of an unfinished position. */
  Result result(Position position, Job newJob) {
    job = newJob;
    rootMover = position.toMove();
    if (reaches(position, 0)) {
      return Result.WIN;
    }
    return hints.canDraw() && reaches(position, 1) ? Result.DRAW : Result.LOSS;
  }

  private boolean reaches(Position position, int goal) {
    AtomicInteger answer = new AtomicInteger(Transpositions.UNKNOWN);
    soloUntil = stores.get() + soloNodes;
    while (answer.get() == Transpositions.UNKNOWN) {
      job.check();
      growIfCrowded();
      if (stores.get() >= soloUntil) {
        soloUntil = Long.MAX_VALUE;
      }
      List<Runnable> workers = new ArrayList<>();
      for (int i = 0; i < (soloUntil == Long.MAX_VALUE ? resources.threads() : 1); i++) {
        Prover prover = prover(i);
        workers.add(() -> answer.set(prover.prove(position, goal)));
      }
      crew.run(workers);
    }
    return answer.get() == 1;
  }

  private Prover prover(int index) {
    if (index == provers.size()) {
      provers.add(new Prover(hints, this));
    }
    return provers.get(index);
  }

  /** The moves that may win, the most promising first, whatever has been searched before. */
  int[] promising(Position position) {
    return prover(0).forecast().promising(position.a(), position.b());
  }

  long nodes() {
    return provers.stream().mapToLong(Prover::nodes).sum();
  }

  long bytes() {
    return (long) table.buckets() * Transpositions.BUCKET_BYTES;
  }

  Transpositions table() {
    return table;
  }

  private int mostBuckets() {
    return (int) Math.max(
        1, Math.min(Transpositions.MOST_BUCKETS, resources.bytes() / Transpositions.BUCKET_BYTES));
  }

  private boolean crowded() {
    return canGrow
        && stores.get() > (long) table.buckets() * (table.buckets() < ROOMY_BUCKETS ? 3 : 12);
  }

  private void growIfCrowded() {
    if (!crowded()) {
      return;
    }
    // The old table is alive while the new one fills, so the last step must come early enough.
    long room = (long) mostBuckets() - table.buckets();
    long next = (long) GROWTH * table.buckets();
    canGrow = next * 3 < room;
    try {
      if (room > table.buckets()) {
        table = table.grownTo((int) (canGrow ? next : room));
      }
    } catch (OutOfMemoryError othersHaveTheHeap) {
      canGrow = false;
    }
  }

  /** Called by each prover after each batch of nodes. It throws to end the round. */
  void poll(Prover prover) {
    long done = stores.addAndGet(Prover.BATCH);
    checkForStop();
    if (done >= soloUntil || crowded()) {
      throw new Crew.Stop();
    }
    if (done % NOTABLE == 0) {
      job.progress(() -> String.format(
          Locale.ROOT, "%,d positions searched; at moves %s", nodes(), prover.progress()));
    }
  }

  void checkForStop() {
    crew.poll();
    job.check();
  }

  /** What the opponent must reach to deny the mover its goal. */
  int replyGoal(int goal) {
    return drawIsEnough - goal;
  }

  /** The largest proof whose moves the threads share out. */
  long sharedNodes() {
    return (long) SHARED_PER_THREAD * resources.threads();
  }

  boolean busy(long hash) {
    return busy[(int) (hash >>> 40) & busy.length - 1] == hash;
  }

  void markBusy(long hash) {
    if (!busy(hash)) {
      busy[(int) (hash >>> 40) & busy.length - 1] = hash;
    }
  }

  void listen(Consumer<Finding> newListener) {
    listener = newListener;
  }

  /** Passes a notable proof on, unless it leaves a draw open. */
  synchronized void proved(long a, long b, int ply, int goal, boolean reached) {
    Side mover = ply % 2 == 0 ? rootMover : rootMover.other();
    if (goal == goalThatDecides(reached)) {
      listener.accept(new Finding(new Position(a, b, mover), reached ? mover : mover.other()));
    }
  }

  void assume(Finding finding) {
    boolean won = finding.winner() == finding.position().toMove();
    stores.incrementAndGet();
    growIfCrowded();
    prover(0).assume(finding.position(), goalThatDecides(won), won, NOTABLE);
  }

  private int goalThatDecides(boolean won) {
    return won || !hints.canDraw() ? 0 : 1;
  }
}
