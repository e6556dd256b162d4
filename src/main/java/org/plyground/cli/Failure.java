package org.plyground.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.plyground.game.BadInputException;
import org.plyground.game.FileErrors;
import org.plyground.game.Names;
import org.plyground.game.UserText;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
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
      return Optional.of(new Failure(FAILED, FileErrors.describe(failed)));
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

  private static String describe(ParameterException misuse) {
    CommandSpec command = misuse.getCommandLine().getCommandSpec();
    String message = misuse.getMessage();
    if (misuse instanceof UnmatchedArgumentException extra
        && !extra.getUnmatched().isEmpty()) {
      message = unexpected(extra.getUnmatched().get(0), command);
    } else if (misuse.getCause() instanceof TypeConversionException
        && misuse.getArgSpec() instanceof OptionSpec option) {
      message = option.longestName() + ": " + badValue(option.type(), misuse.getValue());
    }
    return message + System.lineSeparator() + "See '" + command.qualifiedName() + " --help'.";
  }

  private static String unexpected(String word, CommandSpec command) {
    List<String> options =
        command.options().stream().map(OptionSpec::longestName).toList();
    return word.matches("(?s)(--|-[a-zA-Z]).*")
        ? String.valueOf(Names.unknown("option", word, options).getMessage())
        : "did not expect " + UserText.quote(word)
            + "; put quotation marks around a value that has spaces in it";
  }

  /** The options that picocli converts, and may refuse, take a name or a whole number. */
  private static String badValue(Class<?> type, String found) {
    if (type.isEnum()) {
      List<String> names = Arrays.stream(type.getEnumConstants())
          .map(constant -> constant.toString().toLowerCase(Locale.ROOT))
          .toList();
      return String.valueOf(Names.unknown("value", found, names).getMessage());
    }
    String wanted = found.matches("-?\\d+") ? "a smaller number" : "a whole number in digits alone";
    return "expected " + wanted + ", found " + UserText.quote(found);
  }
}
