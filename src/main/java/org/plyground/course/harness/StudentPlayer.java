package org.plyground.course.harness;

import static org.plyground.course.harness.Line.BLUE;
import static org.plyground.course.harness.Line.DOTS;
import static org.plyground.course.harness.Line.RED;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The student's Player at the student's Graph, for one game. */
public final class StudentPlayer {
  private final Class<?> type;
  private final StudentGraph graph;
  private final Method move;
  private final @Nullable Object instance;

  StudentPlayer(Class<?> type, StudentGraph graph) throws ReflectiveOperationException, Mismatch {
    this.type = type;
    this.graph = graph;
    move = method("chooseMove"::equals)
        .or(() -> method("move"::equals))
        .orElseThrow(
            () -> Mismatch.missing("Player has no method chooseMove(Graph G) or move(Graph G)"));
    graph.reset(DOTS, List.of());
    instance = construct();
  }

  public static boolean isMove(String method) {
    return method.equals("chooseMove") || method.equals("move");
  }

  public static boolean isEval(String method) {
    return method.equals("eval") || method.equals("evaluate");
  }

  private Optional<Method> method(Predicate<String> name) {
    return Members.find(
        type,
        Class::getDeclaredMethods,
        each -> name.test(each.getName())
            && List.of(each.getParameterTypes()).equals(List.of(graph.type)));
  }

  private @Nullable Object construct() throws ReflectiveOperationException, Mismatch {
    try {
      Constructor<?> constructor = type.getDeclaredConstructor();
      constructor.setAccessible(true);
      return constructor.newInstance();
    } catch (NoSuchMethodException | InstantiationException e) {
      if (Modifier.isStatic(move.getModifiers())) {
        return null;
      }
      throw Mismatch.missing("Player has no constructor Player()");
    }
  }

  /** The move after these further lines, as {@link Task#MOVE} gives it. */
  String move(List<Line> lines) throws ReflectiveOperationException, Mismatch {
    graph.draw(lines);
    int[][] before = graph.matrix();
    Object chosen = move.invoke(instance, graph.instance());
    graph.expectMatrix(before, "after " + move.getName());
    return chosen == null ? "null" : dot(chosen, "source") + " " + dot(chosen, "target");
  }

  private static int dot(Object move, String name) throws ReflectiveOperationException, Mismatch {
    Predicate<Field> wanted = field -> field.getName().equals(name) && field.getType() == int.class;
    return Members.find(move.getClass(), Class::getDeclaredFields, wanted)
        .orElseThrow(() -> Mismatch.missing("the Player's move has no int field " + name))
        .getInt(move);
  }

  /** Both boards can arise in a game, and differ in who has just closed a triangle. */
  void checkEval() throws ReflectiveOperationException, Mismatch {
    Method eval = method(StudentPlayer::isEval)
        .orElseThrow(() -> Mismatch.missing("Player has no method eval(Graph G)"));
    for (int colour : new int[] {RED, BLUE}) {
      graph.reset(
          DOTS, List.of(new Line(0, 1, colour), new Line(0, 2, colour), new Line(1, 2, colour)));
      graph.draw(List.of(new Line(3, 4, -colour), new Line(4, 5, -colour)));
      graph.draw(colour == BLUE ? List.of(new Line(0, 3, RED)) : List.of());
      Object score = eval.invoke(instance, graph.instance());
      if (!(score instanceof Number number && number.doubleValue() * colour > 0)) {
        throw Mismatch.wrong(eval.getName() + " returned " + score + " for a "
            + (colour == RED ? "red triangle, a win" : "blue triangle, a loss") + " for blue");
      }
    }
  }
}
