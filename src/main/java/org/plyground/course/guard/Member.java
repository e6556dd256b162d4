package org.plyground.course.guard;

import java.util.Arrays;
import java.util.stream.Collectors;
import org.objectweb.asm.Type;

/** A method, constructor or field as bytecode names it, but with dots in its owner's name. */
public record Member(String owner, String name, String descriptor) {
  static final String CONSTRUCTOR = "<init>";

  /** What an overriding method has in common with the one that it overrides. */
  public String signature() {
    return name + descriptor;
  }

  Member in(String type) {
    return new Member(type, name, descriptor);
  }

  /** The parameter types in brackets; nothing for a field. */
  String parameters() {
    return descriptor.startsWith("(")
        ? Arrays.stream(Type.getArgumentTypes(descriptor))
            .map(Type::getClassName)
            .collect(Collectors.joining(", ", "(", ")"))
        : "";
  }

  @Override
  public String toString() {
    return (name.equals(CONSTRUCTOR) ? "new " + owner : owner + "." + name)
        + parameters().replace("java.lang.", "");
  }
}
