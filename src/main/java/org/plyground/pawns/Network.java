package org.plyground.pawns;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/**
 * Guesses how easily the side to move wins. It orders moves and never cuts them.
 *
 * <p>It is a neural network with one hidden layer. Each feature adds a row of one-byte weights to
 * the hidden units; of the units that end up positive, the first half add to the guess and the
 * second half subtract from it. Four units share a {@code long}, so one addition serves them all.
 */
final class Network {
  static final int UNITS = 32;

  private static final int WORDS = UNITS / 4;
  private static final long SIGNS = 0x8000_8000_8000_8000L;

  private final long[] rows;

  /** A network whose weights are all zero. */
  Network(int features) {
    rows = new long[features * WORDS];
  }

  /** Reads a resource that holds one row of weights after another. */
  static Network load(String resource) {
    try (InputStream in =
        Objects.requireNonNull(Network.class.getResourceAsStream(resource), resource)) {
      byte[] weights = in.readAllBytes();
      Network network = new Network(weights.length / UNITS);
      for (int feature = 0; feature < network.features(); feature++) {
        network.copyRow(feature, weights);
      }
      return network;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  int features() {
    return rows.length / WORDS;
  }

  /** Takes one feature's row from the weights of all features. */
  void copyRow(int feature, byte[] weights) {
    for (int word = feature * WORDS; word < (feature + 1) * WORDS; word++) {
      int i = 4 * word;
      rows[word] = weights[i]
          + ((long) weights[i + 1] << 16)
          + ((long) weights[i + 2] << 32)
          + ((long) weights[i + 3] << 48);
    }
  }

  int guess(int[] features, int count) {
    return half(features, count, 0) - half(features, count, WORDS / 2);
  }

  private int half(int[] features, int count, int offset) {
    // Each unit starts from its top bit, which therefore stays set unless the unit turns negative.
    long w = SIGNS;
    long x = SIGNS;
    long y = SIGNS;
    long z = SIGNS;
    for (int i = 0; i < count; i++) {
      int row = features[i] * WORDS + offset;
      w += rows[row];
      x += rows[row + 1];
      y += rows[row + 2];
      z += rows[row + 3];
    }
    long sums = positive(w) + positive(x) + positive(y) + positive(z);
    return (int) (sums * 0x0001_0001_0001_0001L >>> 48);
  }

  private static long positive(long units) {
    long signs = units & SIGNS;
    return units & signs - (signs >>> 15);
  }
}
