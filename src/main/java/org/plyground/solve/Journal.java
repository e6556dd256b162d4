package org.plyground.solve;

import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.plyground.game.Position;
import org.plyground.game.Side;

/**
 * Tells a listener what another run would need to go on from here: the parts of each long proof,
 * and the moves that it is trying, since any other choice would leave those parts unused.
 */
final class Journal {
  /** The nodes after which a proof that is not yet done is noted as being tried. */
  static final int LONG_PROOF = 1 << 16;

  private static final int LEAST_NOTABLE = 1 << 8;

  private final boolean canDraw;
  private @Nullable Consumer<Finding> listener;
  private Side rootMover = Side.FIRST;

  Journal(boolean canDraw) {
    this.canDraw = canDraw;
  }

  void listen(Consumer<Finding> newListener) {
    listener = newListener;
  }

  void begin(Position root) {
    rootMover = root.toMove();
  }

  /** Whether a proof's parts are worth a line. The bar rises, so that a file grows ever slower. */
  boolean notable(long proofNodes, long allNodes) {
    return listener != null && proofNodes >= Math.max(LEAST_NOTABLE, allNodes >> 15);
  }

  /** Passes on the proof of a node's present child, unless it leaves a draw open. */
  void proved(Node node, int ply, int goal, boolean reached) {
    if (goal == goalThatDecides(reached)) {
      tell(node, ply, Optional.of(reached ? mover(ply) : mover(ply).other()));
    }
  }

  void trying(Node node, int ply) {
    tell(node, ply, Optional.empty());
  }

  int goalThatDecides(boolean won) {
    return won || !canDraw ? 0 : 1;
  }

  private Side mover(int ply) {
    return ply % 2 == 0 ? rootMover : rootMover.other();
  }

  private synchronized void tell(Node node, int ply, Optional<Side> winner) {
    if (listener != null) {
      Position position = new Position(node.a(node.step), node.b(node.step), mover(ply));
      listener.accept(new Finding(position, winner));
    }
  }
}
