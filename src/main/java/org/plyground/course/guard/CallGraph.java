package org.plyground.course.guard;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.plyground.course.guard.ClassFile.Use;

/** Which of the student's methods call which, from some entries on. It tells how code is built. */
public final class CallGraph {
  private final Bytecode code;
  private final Map<Member, List<Member>> callees = new HashMap<>();
  private final Set<Member> called;

  public CallGraph(Bytecode code, Collection<Member> entries) {
    this.code = code;
    called = closure(entries);
  }

  public boolean constructs(String type) {
    return called.stream()
        .anyMatch(
            method -> method.owner().equals(type) && method.name().equals(Member.CONSTRUCTOR));
  }

  /** Whether a method of another class than this one calls itself, directly or not. */
  public boolean recursesOutside(String type) {
    return called.stream()
        .filter(method -> !method.owner().equals(type))
        .anyMatch(method -> closure(callees(method)).contains(method));
  }

  private Set<Member> closure(Collection<Member> starts) {
    Set<Member> found = new HashSet<>(starts);
    Deque<Member> pending = new ArrayDeque<>(starts);
    while (!pending.isEmpty()) {
      callees(pending.remove()).stream().filter(found::add).forEach(pending::add);
    }
    return found;
  }

  private List<Member> callees(Member method) {
    return callees.computeIfAbsent(method, caller -> {
      List<Member> targets = new ArrayList<>();
      for (Use use : code.body(caller).uses()) {
        Member used = use.member();
        targets.addAll(code.resolve(used));
        if (use.virtual() && code.classes.containsKey(used.owner())) {
          code.descendants(used.owner())
              .forEach(type -> targets.addAll(code.resolve(used.in(type))));
        }
      }
      return targets;
    });
  }
}
