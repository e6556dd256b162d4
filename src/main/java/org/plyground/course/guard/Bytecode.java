package org.plyground.course.guard;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** A submission's compiled classes, and their place in the JDK's hierarchy. */
public final class Bytecode {
  final Map<String, ClassFile> classes = new LinkedHashMap<>();

  private final Map<String, Set<String>> ancestries = new HashMap<>();

  public Bytecode(Map<String, byte[]> compiled) {
    compiled.forEach((name, bytes) -> classes.put(name, new ClassFile(bytes)));
  }

  /** The chosen methods of a class, those that it inherits from the student's own included. */
  public List<Member> methods(String type, Predicate<Member> chosen) {
    return ownAncestry(type).stream()
        .flatMap(file -> file.methods.keySet().stream())
        .filter(chosen)
        .toList();
  }

  /** Whether any static field is more than a constant. */
  public boolean hasStaticState() {
    return classes.values().stream().anyMatch(file -> file.hasStaticState);
  }

  ClassFile file(Member own) {
    return Objects.requireNonNull(classes.get(own.owner()));
  }

  ClassFile.Body body(Member own) {
    return Objects.requireNonNull(file(own).methods.get(own));
  }

  /** The type and all its supertypes, the superclasses before the interfaces. */
  Set<String> ancestry(String type) {
    Set<String> ancestry = ancestries.get(type);
    if (ancestry == null) {
      ancestry = new LinkedHashSet<>(List.of(type));
      ClassFile own = classes.get(type);
      for (String parent : own != null ? own.supertypes : Jdk.declared(type).supertypes()) {
        ancestry.addAll(ancestry(parent));
      }
      ancestries.put(type, ancestry);
    }
    return ancestry;
  }

  List<ClassFile> ownAncestry(String type) {
    return ancestry(type).stream().map(classes::get).filter(Objects::nonNull).toList();
  }

  /** The type and its subtypes, as far as they are the student's. */
  List<String> descendants(String type) {
    return classes.keySet().stream()
        .filter(name -> ancestry(name).contains(type))
        .toList();
  }

  /** The student's methods that a name may stand for, leaving overriding aside. */
  List<Member> resolve(Member used) {
    List<Member> found = new ArrayList<>();
    for (ClassFile file : ownAncestry(used.owner())) {
      Member candidate = used.in(file.name);
      if (file.methods.containsKey(candidate)) {
        found.add(candidate);
      }
      if (used.name().equals(Member.CONSTRUCTOR)) {
        break;
      }
    }
    return found;
  }

  /** The JDK's member that a name stands for, unless the student's classes declare it first. */
  Optional<Member> inJdk(Member used) {
    for (String type : ancestry(used.owner())) {
      Member candidate = used.in(type);
      ClassFile own = classes.get(type);
      if (own == null && Jdk.declared(type).signatures().contains(used.signature())) {
        return Optional.of(candidate);
      } else if (own != null && own.implementsOrHolds(candidate)) {
        return Optional.empty();
      }
    }
    return classes.containsKey(used.owner()) ? Optional.empty() : Optional.of(used);
  }
}
