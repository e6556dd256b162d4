package org.plyground.solve.proof;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.plyground.game.Job;
import org.plyground.game.Position;
import org.plyground.game.Symmetry;

/**
 * The part of a {@link Strategy} that is open to view. A level is every defence with the answer to
 * each. A proof never changes, so one thread can draw it while another opens more.
 */
public final class ProofTree {
  private final Strategy strategy;
  private final IdentityHashMap<Branch, List<Branch>> opened = new IdentityHashMap<>();
  private final IdentityHashMap<Branch, Branch> repeats = new IdentityHashMap<>();

  private ProofTree(Strategy strategy) {
    this.strategy = strategy;
  }

  /** The root, with the strategy's move if it is that side's turn. */
  public static ProofTree start(Strategy strategy, Job job) {
    ProofTree proof = new ProofTree(strategy);
    if (strategy.root().position().toMove() == strategy.side()) {
      proof.opened.put(strategy.root(), strategy.children(strategy.root(), job));
    }
    return proof;
  }

  public Strategy strategy() {
    return strategy;
  }

  /** The children that are on view. */
  public List<Branch> children(Branch branch) {
    return opened.getOrDefault(branch, List.of());
  }

  /** The branch that deals with this one's position, or a symmetric one, in its place. */
  public Optional<Branch> repeats(Branch branch) {
    return Optional.ofNullable(repeats.get(branch));
  }

  /** Whether a branch goes on, out of view. */
  public boolean isClosed(Branch branch) {
    return !branch.over() && !opened.containsKey(branch) && !repeats.containsKey(branch);
  }

  /** Every branch on view, each before its children. */
  public List<Branch> branches() {
    List<Branch> branches = new ArrayList<>();
    collect(strategy.root(), branches);
    return branches;
  }

  private void collect(Branch branch, List<Branch> branches) {
    branches.add(branch);
    children(branch).forEach(child -> collect(child, branches));
  }

  private List<Branch> closed() {
    return branches().stream().filter(this::isClosed).toList();
  }

  public boolean isComplete() {
    return closed().isEmpty();
  }

  /** Opens a closed branch by one level, or closes one whose defences are on view. */
  public ProofTree toggle(Branch branch, Job job) {
    ProofTree next = copy();
    if (isClosed(branch)) {
      next.open(branch, job);
    } else if (branch.position().toMove() != strategy.side()) {
      next.opened.remove(branch);
    }
    return next;
  }

  /**
   * Opens every closed branch, level after level, and stops before a level that could bring the
   * proof past a number of branches.
   *
   * @param once whether a position that comes again refers to its first branch instead of opening
   */
  public ProofTree deepen(int levels, int mostBranches, boolean once, Job job) {
    Symmetry symmetry = strategy.game().rules().newSymmetry();
    Map<Position, Branch> first = new HashMap<>();
    ProofTree next = copy();
    for (int level = 0; level < levels && !next.isComplete(); level++) {
      if (once) {
        for (Branch branch : next.closed()) {
          Branch earlier = first.putIfAbsent(symmetry.canonical(branch.position()), branch);
          if (earlier != null) {
            next.repeats.put(branch, earlier);
          }
        }
      }
      if (next.sizeWithOneMoreLevel() > mostBranches) {
        break;
      }
      next.closed().forEach(branch -> next.open(branch, job));
    }
    return next;
  }

  /** The most branches that opening every closed one could leave on view. */
  public int sizeWithOneMoreLevel() {
    return branches().size()
        + closed().stream()
            .mapToInt(b -> 2 * strategy.merged(b.position()).size())
            .sum();
  }

  private void open(Branch branch, Job job) {
    job.progress(() -> "Opening the proof: " + opened.size() + " positions so far.");
    List<Branch> defences = strategy.children(branch, job);
    opened.put(branch, defences);
    defences.forEach(defence -> opened.put(defence, strategy.children(defence, job)));
  }

  private ProofTree copy() {
    ProofTree copy = new ProofTree(strategy);
    copy.opened.putAll(opened);
    copy.repeats.putAll(repeats);
    return copy;
  }
}
