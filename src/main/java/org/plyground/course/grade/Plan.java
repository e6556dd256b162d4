package org.plyground.course.grade;

import java.time.Duration;

/**
 * What every submission meets.
 *
 * @param rounds the games against each opponent
 * @param budget the time for all of a Player's games, after which the rest are left out
 * @param moveLimit the time after which one move is a fault
 */
public record Plan(long seed, int rounds, Duration budget, Duration moveLimit) {
  /** The longest check asks about some 80,000 triangles, perhaps of a Graph that prints. */
  Duration checkLimit() {
    return moveLimit.multipliedBy(2);
  }
}
