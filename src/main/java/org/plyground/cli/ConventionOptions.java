package org.plyground.cli;

import org.plyground.search.Cut;
import org.plyground.tree.Convention;
import org.plyground.tree.Convention.Role;
import picocli.CommandLine.Option;

/** The options on which courses differ about alpha-beta. */
final class ConventionOptions {
  @Option(
      names = "--root",
      paramLabel = "max|min",
      description = "Who moves at the root (default: max).")
  private Role root = Convention.USUAL.root();

  @Option(
      names = "--cut",
      paramLabel = "equal|strict",
      description = "Cut when alpha >= beta, or only when alpha > beta (default: equal).")
  private Cut cut = Convention.USUAL.cut();

  @Option(names = "--right-to-left", description = "Search each node's children from the right.")
  private boolean rightToLeft;

  Convention value() {
    return new Convention(root, cut, rightToLeft);
  }
}
