package org.plyground.course.guard;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.objectweb.asm.Opcodes;
import org.plyground.course.guard.ClassFile.Body;
import org.plyground.course.guard.ClassFile.Use;

/**
 * The methods that can run once some are called, by rapid type analysis. Only these are checked,
 * and only these are {@link #pruned kept}, so a route that the analysis missed leads to no code at
 * all.
 */
public final class Reach {
  private final Bytecode code;
  private final Set<Member> reached = new LinkedHashSet<>();
  private final Set<ClassFile> live = new LinkedHashSet<>();
  private final Deque<Member> pending;

  /** The signatures that are called on some object, by the student or by the JDK. */
  private final Set<String> dispatched = new HashSet<>();

  public Reach(Bytecode code, Collection<Member> entries) {
    this.code = code;
    pending = new ArrayDeque<>(entries);
    while (!pending.isEmpty()) {
      while (!pending.isEmpty()) {
        visit(pending.remove());
      }
      live.forEach(this::queueImplicitCalls);
    }
  }

  private void visit(Member method) {
    if (!reached.add(method)) {
      return;
    }
    Body body = code.body(method);
    enliven(method.owner());
    body.types().forEach(this::enliven);
    for (Use use : body.uses()) {
      enliven(use.member().owner());
      pending.addAll(code.resolve(use.member()));
      if (use.virtual()) {
        dispatched.add(use.member().signature());
      }
    }
  }

  /** The JDK may call back whatever a class overrides: toString, compare, finalize. */
  private void enliven(String type) {
    if (live.addAll(code.ownAncestry(type))) {
      code.ancestry(type).stream()
          .filter(parent -> !code.classes.containsKey(parent))
          .forEach(parent -> dispatched.addAll(Jdk.declared(parent).signatures()));
    }
  }

  private void queueImplicitCalls(ClassFile file) {
    boolean isEnum = file.supertypes.contains(Enum.class.getName());
    file.methods.forEach((method, body) -> {
      // EnumSet and EnumMap find an enum's values by reflection.
      boolean runs = body.is(Opcodes.ACC_STATIC)
          ? method.name().equals("<clinit>") || (isEnum && method.name().equals("values"))
          : !method.name().equals(Member.CONSTRUCTOR) && dispatched.contains(method.signature());
      if (runs && !reached.contains(method)) {
        pending.add(method);
      }
    });
  }

  /** Each use of something that is not on the list, with its file and line. */
  public List<String> violations() {
    Set<String> found = new LinkedHashSet<>();
    for (Member method : reached) {
      Body body = code.body(method);
      if (body.is(Opcodes.ACC_NATIVE)) {
        found.add(code.file(method).source + ": the native method " + method);
      }
      for (Use use : body.uses()) {
        forbidden(use).ifPresent(member -> found.add(use.place() + ": " + member));
      }
    }
    return List.copyOf(found);
  }

  /** A call on the student's own type may land in the JDK, through any subtype that inherits it. */
  private Optional<Member> forbidden(Use use) {
    Member used = use.member();
    List<String> receivers = new ArrayList<>(List.of(used.owner()));
    if (use.virtual() && code.classes.containsKey(used.owner())) {
      receivers.addAll(code.descendants(used.owner()));
    }
    return receivers.stream()
        .flatMap(type -> code.inJdk(used.in(type)).stream())
        .filter(member -> !Jdk.allows(member))
        .findFirst();
  }

  /** The classes by name, with no method but those that were reached. */
  public Map<String, byte[]> pruned() {
    Map<String, byte[]> classes = new TreeMap<>();
    code.classes.forEach((name, file) -> classes.put(name, file.keeping(reached::contains)));
    return classes;
  }
}
