package org.plyground.course.harness;

/** The student's code differs from the homework, in a way that the message tells. */
final class Mismatch extends Exception {
  private static final long serialVersionUID = 1;

  final Reply.Status status;

  private Mismatch(Reply.Status status, String message) {
    super(message);
    this.status = status;
  }

  static Mismatch wrong(String message) {
    return new Mismatch(Reply.Status.WRONG, message);
  }

  static Mismatch missing(String message) {
    return new Mismatch(Reply.Status.MISSING, message);
  }
}
