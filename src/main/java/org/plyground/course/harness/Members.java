package org.plyground.course.harness;

import java.lang.reflect.AccessibleObject;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Finds the student's members, be they private, static or inherited. */
final class Members {
  private Members() {}

  static <T extends AccessibleObject> Optional<T> find(
      Class<?> type, Function<Class<?>, T[]> declared, Predicate<T> wanted) {
    return Stream.<Class<?>>iterate(type, Objects::nonNull, Class::getSuperclass)
        .flatMap(owner -> Arrays.stream(declared.apply(owner)))
        .filter(member -> wanted.test(member) && member.trySetAccessible())
        .findFirst();
  }
}
