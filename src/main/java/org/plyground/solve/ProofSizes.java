package org.plyground.solve;

/** Expects a proof to be as large as the latest ones at the same ply with about the same guess. */
final class ProofSizes {
  private static final int PLIES = 128;
  private static final int GRADES = 32;
  private static final int GRADE_WIDTH = 100;
  private static final float RATE = 0.05f;

  private final float[] means = new float[PLIES * GRADES];

  /** 0 until such a proof has been made. */
  float expected(int ply, int guess) {
    return means[index(ply, guess)];
  }

  void record(int ply, int guess, long nodes) {
    int i = index(ply, guess);
    means[i] += RATE * ((float) nodes - means[i]);
  }

  private static int index(int ply, int guess) {
    int grade = Math.max(0, Math.min(GRADES - 1, GRADES / 2 + guess / GRADE_WIDTH));
    return Math.min(ply, PLIES - 1) * GRADES + grade;
  }
}
