package org.plyground.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;

/** Standard output and standard error, and the line of progress that shares a screen with them. */
final class Streams {
  /**
   * Standard output takes no more. A {@link PrintWriter} would hide that and let the work go on.
   */
  static final class OutputLostException extends RuntimeException {
    private static final long serialVersionUID = 1;

    OutputLostException(IOException cause) {
      super(cause.getMessage(), cause);
    }
  }

  /** A line that wraps cannot be overwritten. */
  private static final int WIDTH = 79;

  final PrintWriter out;
  final PrintWriter err;
  final boolean onScreen;

  private final PrintStream rawErr;
  private int progressLength;

  Streams(OutputStream rawOut, PrintStream rawErr, boolean onScreen) {
    Charset charset = Charset.forName(System.getProperty("native.encoding"));
    this.rawErr = rawErr;
    this.onScreen = onScreen;
    out = new PrintWriter(new Channel(rawOut), true, charset);
    err = new PrintWriter(new Channel(rawErr), true, charset);
  }

  /** On a screen the line replaces the last one, and goes when anything else is printed. */
  synchronized void showProgress(String line) {
    if (onScreen) {
      eraseProgress();
      progressLength = Math.min(line.length(), WIDTH);
      rawErr.print(line.substring(0, progressLength));
    } else {
      rawErr.println(line);
    }
  }

  synchronized void eraseProgress() {
    if (progressLength > 0) {
      rawErr.print("\r" + " ".repeat(progressLength) + "\r");
      progressLength = 0;
    }
  }

  private final class Channel extends FilterOutputStream {
    Channel(OutputStream raw) {
      super(raw);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
      eraseProgress();
      try {
        this.out.write(bytes, offset, length);
      } catch (IOException e) {
        throw new OutputLostException(e);
      }
    }
  }
}
