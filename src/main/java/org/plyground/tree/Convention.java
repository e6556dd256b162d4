package org.plyground.tree;

import org.plyground.search.Cut;

/** The three things on which courses differ. */
public record Convention(Role root, Cut cut, boolean rightToLeft) {
  public static final Convention USUAL = new Convention(Role.MAX, Cut.EQUAL, false);

  /** The two players of a tree. */
  public enum Role {
    MAX,
    MIN;

    public Role other() {
      return this == MAX ? MIN : MAX;
    }
  }

  /** Who chooses at a depth. */
  public Role role(int depth) {
    return depth % 2 == 0 ? root : root.other();
  }

  /** The convention in a sentence, for every output to state. */
  public String text(Symbols symbols) {
    return "The root is " + root + ", children are searched "
        + (rightToLeft ? "right to left" : "left to right") + ", and a node cuts when "
        + symbols.alpha() + " " + (cut == Cut.EQUAL ? symbols.atLeast() : ">") + " "
        + symbols.beta() + ".";
  }
}
