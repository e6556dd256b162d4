package org.plyground.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.plyground.game.BadInputException;
import org.plyground.game.Names;
import org.plyground.game.UserText;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/**
 * How a command that threw ends.
 *
 * @param message plain words for standard error; empty when there is nothing to tell
 */
record Failure(int status, String message) {
  private static final int FAILED = 1;
  private static final int BAD_INPUT = 2;
  private static final int INTERRUPTED = 130;

  /** The first cause that has plain words decides, since worker threads wrap what they throw. */
  static Failure of(Throwable error) {
    for (Throwable cause = error; cause != null; cause = cause.getCause()) {
      Optional<Failure> known = known(cause);
      if (known.isPresent()) {
        return known.get();
      }
    }
    return new Failure(FAILED, "internal error: " + error + " (--debug shows where)");
  }

  private static Optional<Failure> known(Throwable error) {
    String message = String.valueOf(error.getMessage());
    if (error instanceof BadInputException) {
      return Optional.of(new Failure(BAD_INPUT, message));
    } else if (error instanceof ParameterException misuse) {
      return Optional.of(new Failure(BAD_INPUT, describe(misuse)));
    } else if (error instanceof CancellationException) {
      return Optional.of(new Failure(INTERRUPTED, "stopped"));
    } else if (error instanceof Streams.OutputLostException) {
      // A reader such as "head" closes the pipe on purpose.
      boolean closed = message.toLowerCase(Locale.ROOT).contains("pipe");
      return Optional.of(new Failure(FAILED, closed ? "" : "cannot write the output: " + message));
    } else if (error instanceof IOException failed) {
      return Optional.of(new Failure(FAILED, message + reason(failed)));
    } else if (error instanceof UncheckedIOException && !message.startsWith("java.")) {
      return Optional.of(new Failure(FAILED, message));
    } else if (error instanceof OutOfMemoryError) {
      long megabytes = Runtime.getRuntime().maxMemory() >> 20;
      return Optional.of(new Failure(
          FAILED,
          "out of memory with " + megabytes + " MB; try a smaller job, or allow more with Java's"
              + " -Xmx option (for the launcher: PLYGROUND_OPTS=-Xmx8g)"));
    }
    return Optional.empty();
  }

  /** These exceptions hold a file's name and leave the reason to their type. */
  private static String reason(IOException error) {
    if (error instanceof AccessDeniedException) {
      return ": permission denied";
    } else if (error instanceof NoSuchFileException) {
      return ": no such file or folder";
    } else if (error instanceof FileAlreadyExistsException) {
      return ": a file of this name is in the way";
    }
    return error instanceof NotDirectoryException ? ": not a folder" : "";
  }

  private static String describe(ParameterException misuse) {
    CommandSpec command = misuse.getCommandLine().getCommandSpec();
    String message = misuse.getMessage();
    if (misuse instanceof UnmatchedArgumentException extra
        && !extra.getUnmatched().isEmpty()) {
      String word = extra.getUnmatched().get(0);
      List<String> options =
          command.options().stream().map(OptionSpec::longestName).toList();
      message = word.startsWith("--")
          ? Names.unknown("option", word, options).getMessage()
          : "did not expect " + UserText.quote(word)
              + "; put quotation marks around a value that has spaces in it";
    }
    return message + System.lineSeparator() + "See '" + command.qualifiedName() + " --help'.";
  }
}
