package org.plyground.solve;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Result;

/**
 * Finds who wins. It starts with one {@link Prover} and a small table, and stops the provers to add
 * threads or memory as the job turns out to need them; what they have proved brings them straight
 * back to where they were.
 */
final class Search {
  private static final int NODES_A_PROGRESS = 1 << 16;
  private static final int FIRST_BUCKETS = 1 << 10;
  private static final int NODES_A_FINDING = 64;
  private static final int GROWTH = 4;
  private static final int SHARED_PER_THREAD = 50_000;

  /** Past this size a table may fill several times over before it grows. */
  private static final int ROOMY_BUCKETS = 1 << 23;

  private final Hints hints;
  private final Resources resources;
  private final int soloNodes;
  private final int drawIsEnough;
  private final Journal journal;
  private final Crew crew = new Crew();
  private final List<Prover> provers = new ArrayList<>();
  private final AtomicLong stores = new AtomicLong();
  private final Underway underway = new Underway();

  private Transpositions table;
  private boolean canGrow = true;
  private long assumed;
  private Job job = Job.NONE;
  private long soloUntil;

  /** @param soloNodes how long a question is worked on before other threads join in */
  Search(Hints hints, Resources resources, int soloNodes) {
    this.hints = hints;
    this.resources = resources;
    this.soloNodes = soloNodes;
    journal = new Journal(hints.canDraw());
    drawIsEnough = hints.canDraw() ? 1 : 0;
    table = new Transpositions(Math.min(FIRST_BUCKETS, mostBuckets()));
  }

  /** The result for the mover of an unfinished position. */
  Result result(Position position, Job newJob) {
    job = newJob;
    journal.begin(position);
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
    if (done % NODES_A_PROGRESS < Prover.BATCH) {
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

  Underway underway() {
    return underway;
  }

  Journal journal() {
    return journal;
  }

  /**
   * A rough size for a proof at this ply, from the earlier run's findings; 0 without one. A resumed
   * search has measured no sizes yet, but must steer back to its proofs.
   */
  long resumedSize(int ply) {
    return assumed * NODES_A_FINDING >> Math.min(ply / 2, Long.SIZE - 1);
  }

  /** Takes in what an earlier run found. */
  void assume(Finding finding) {
    assumed++;
    stores.incrementAndGet();
    growIfCrowded();
    Position position = finding.position();
    boolean won = finding.winner().orElse(position.toMove()) == position.toMove();
    Node top = prover(0).enter(position, journal.goalThatDecides(won));
    if (finding.winner().isPresent()) {
      top.remember(0, won, Journal.LONG_PROOF);
      underway.drop(top.hash(0));
    } else {
      underway.keep(top.hash(0));
    }
  }
}
