package org.plyground.course.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.util.List;

/** The student's console. It keeps the end of what is printed, and drops the rest. */
final class Tail extends OutputStream {
  private static final int BYTES = 8192;
  private static final int LINES = 8;

  private final byte[] kept = new byte[2 * BYTES];
  private int size;

  @Override
  public void write(int oneByte) {
    write(new byte[] {(byte) oneByte}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    int count = Math.min(length, BYTES);
    if (size + count > kept.length) {
      System.arraycopy(kept, size - BYTES, kept, 0, BYTES);
      size = BYTES;
    }
    System.arraycopy(bytes, offset + length - count, kept, size, count);
    size += count;
  }

  synchronized void clear() {
    size = 0;
  }

  synchronized String text() {
    int count = Math.min(size, BYTES);
    return new String(kept, size - count, count, UTF_8);
  }

  String lastLines() {
    List<String> lines = text().lines().filter(line -> !line.isBlank()).toList();
    return String.join("\n", lines.subList(Math.max(0, lines.size() - LINES), lines.size()));
  }
}
