package org.plyground.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class ConsoleJobTest {
  private final ByteArrayOutputStream errors = new ByteArrayOutputStream();
  private final ConsoleJob job =
      new ConsoleJob(new Streams(OutputStream.nullOutputStream(), new PrintStream(errors), false));

  @Test
  void stoppingWaitsForTheCommandToSave() {
    AtomicBoolean saved = new AtomicBoolean();
    new Thread(() -> {
          while (!job.cancelled()) {
            Thread.onSpinWait();
          }
          saved.set(true);
          job.close();
        })
        .start();
    job.stop();
    assertThat(saved).isTrue();
  }

  @Test
  void stoppingDoesNotWaitForAPersonToType() throws IOException {
    InputStream keyboard = new InputStream() {
      @Override
      public int read() {
        throw new UnsupportedOperationException();
      }

      @Override
      public int read(byte[] bytes, int offset, int length) {
        job.stop();
        return -1;
      }
    };
    assertThat(job.watch(keyboard).readAllBytes()).isEmpty();
    assertThat(job.cancelled()).isTrue();
    assertThat(errors.size())
        .as("the complaint about a command that did not finish")
        .isZero();
  }
}
