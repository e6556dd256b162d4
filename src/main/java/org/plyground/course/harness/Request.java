package org.plyground.course.harness;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A task for the harness, the time that it may take, and the lines to draw first. */
public record Request(Task task, Duration limit, List<Line> lines) {
  public void write(DataOutput out) throws IOException {
    out.writeUTF(task.name());
    out.writeLong(limit.toMillis());
    out.writeByte(lines.size());
    for (Line line : lines) {
      out.write(new byte[] {(byte) line.u(), (byte) line.v(), (byte) line.colour()});
    }
  }

  static Request read(DataInput in) throws IOException {
    Request request = new Request(
        Task.valueOf(in.readUTF()), Duration.ofMillis(in.readLong()), new ArrayList<>());
    for (int left = in.readByte(); left > 0; left--) {
      request.lines.add(new Line(in.readByte(), in.readByte(), in.readByte()));
    }
    return request;
  }
}
