package org.plyground.game;

/** A program that plays one game. One thread at a time may use it. */
@FunctionalInterface
public interface Player extends AutoCloseable {
  /** Chooses in a position that is not finished. */
  Decision choose(Position position, Job job);

  @Override
  default void close() {}
}
