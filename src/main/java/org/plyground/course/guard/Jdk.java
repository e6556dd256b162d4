package org.plyground.course.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.objectweb.asm.Type;

/** What the JDK's classes declare, and which of their members a submission may use. */
final class Jdk {
  /** A class's direct supertypes, superclass first, and the signatures that it declares. */
  record Declared(List<String> supertypes, Set<String> signatures) {}

  private record Rule(boolean allows, Pattern members) {}

  private static final List<Rule> RULES = rules();
  private static final Map<String, Declared> CLASSES = new ConcurrentHashMap<>();

  private Jdk() {}

  /** Whether a member, named by the class that declares it, is on the list. */
  static boolean allows(Member member) {
    String name = member.name().equals(Member.CONSTRUCTOR) ? "new" : member.name();
    String text = member.owner() + "#" + name + member.parameters();
    return RULES.stream()
        .filter(rule -> rule.members().matcher(text).lookingAt())
        .findFirst()
        .map(Rule::allows)
        .orElse(false);
  }

  static Declared declared(String className) {
    return CLASSES.computeIfAbsent(className, Jdk::reflect);
  }

  private static Declared reflect(String className) {
    Declared declared = new Declared(new ArrayList<>(), new HashSet<>());
    try {
      Class<?> type = Class.forName(className, false, ClassLoader.getPlatformClassLoader());
      Optional.ofNullable(type.getSuperclass())
          .ifPresent(parent -> declared.supertypes().add(parent.getName()));
      Arrays.stream(type.getInterfaces()).map(Class::getName).forEach(declared.supertypes()::add);
      if (type.isInterface()) {
        declared.supertypes().add(Object.class.getName());
      }
      Set<String> signatures = declared.signatures();
      Arrays.stream(type.getDeclaredMethods())
          .forEach(each -> signatures.add(each.getName() + Type.getMethodDescriptor(each)));
      Arrays.stream(type.getDeclaredConstructors())
          .forEach(
              each -> signatures.add(Member.CONSTRUCTOR + Type.getConstructorDescriptor(each)));
      Arrays.stream(type.getDeclaredFields())
          .forEach(each -> signatures.add(each.getName() + Type.getDescriptor(each.getType())));
    } catch (ClassNotFoundException | LinkageError unknown) {
      // It declares nothing, so none of its members is allowed.
      return new Declared(List.of(), Set.of());
    }
    return declared;
  }

  private static List<Rule> rules() {
    try (InputStream list = Objects.requireNonNull(Jdk.class.getResourceAsStream("allowed.txt"))) {
      return new String(list.readAllBytes(), UTF_8)
          .lines()
          .filter(line -> !line.isBlank() && !line.startsWith("//"))
          .map(Jdk::rule)
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Rule rule(String line) {
    String regex = line.substring(2)
        .replaceAll("[.()$]", "\\\\$0")
        .replace("**", "[^#]+")
        .replace("*", "[\\w$]*")
        .replace("{", "(?:")
        .replace(",", "|")
        .replace("}", ")");
    return new Rule(line.startsWith("+"), Pattern.compile(regex + "(?![\\w$.])"));
  }
}
