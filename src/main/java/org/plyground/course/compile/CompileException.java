package org.plyground.course.compile;

/** Why a submission's classes cannot be had. Its message is for the student. */
public final class CompileException extends Exception {
  private static final long serialVersionUID = 1;

  public CompileException(String message) {
    super(message);
  }
}
