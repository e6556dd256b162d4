package org.plyground.game;

import java.util.function.Supplier;

/** A fault in what the user asked for, or a job past a limit. Its message is for the user. */
public class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }

  /** Reads something, and puts its place, such as a file's name, in front of any refusal. */
  public static <T> T within(String place, Supplier<T> reading) {
    try {
      return reading.get();
    } catch (BadInputException e) {
      throw new BadInputException(place + ": " + e.getMessage(), e);
    }
  }
}
