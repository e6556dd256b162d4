/** A line between two dots. Delete this file if SimGame.java, which declares Move too, is here. */
class Move {
  int source;
  int target;

  public Move(int s, int t) {
    source = s;
    target = t;
  }

  @Override
  public String toString() {
    return "(" + source + "," + target + ")";
  }
}
