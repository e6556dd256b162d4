package org.plyground.course.harness;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/**
 * A submission's checked bytecode.
 *
 * @param graph the full name of its Graph
 * @param player the full name of its Player; empty if none compiles
 */
public record Program(
    String graph, String player, boolean hasStaticState, Map<String, byte[]> classes) {
  /** How a stack trace marks the student's frames. */
  static final String LOADER = "submission";

  public void write(DataOutput out) throws IOException {
    out.writeUTF(graph);
    out.writeUTF(player);
    out.writeBoolean(hasStaticState);
    out.writeInt(classes.size());
    for (Map.Entry<String, byte[]> each : classes.entrySet()) {
      out.writeUTF(each.getKey());
      out.writeInt(each.getValue().length);
      out.write(each.getValue());
    }
  }

  static Program read(DataInput in) throws IOException {
    Program program = new Program(in.readUTF(), in.readUTF(), in.readBoolean(), new HashMap<>());
    for (int left = in.readInt(); left > 0; left--) {
      String name = in.readUTF();
      byte[] bytes = new byte[in.readInt()];
      in.readFully(bytes);
      program.classes.put(name, bytes);
    }
    return program;
  }

  /** The classes with their static fields as new. They see the JDK, and nothing of Plyground. */
  ClassLoader newLoader() {
    return new ClassLoader(LOADER, ClassLoader.getPlatformClassLoader()) {
      // The student's class comes first: the guard took the name to mean that one.
      @Override
      protected synchronized Class<?> loadClass(String name, boolean resolve)
          throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) {
          return super.loadClass(name, resolve);
        }
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
      }
    };
  }
}
