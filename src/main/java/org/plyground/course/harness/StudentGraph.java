package org.plyground.course.harness;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The student's Graph, one instance at a time, since its matrix may be static. */
public final class StudentGraph {
  /** The methods that the homework lists. Every parameter is an int. */
  public enum Call {
    ADD_EDGE("addEdge", "u, v, w"),
    REMOVE_EDGE("removeEdge", "u, v"),
    GET_EDGE("getEdge", "u, v"),
    IS_EDGE("isEdge", "u, v"),
    DEGREE("degree", "v"),
    COLOUR_DEGREE("degree", "v, w"),
    PRINT_EDGES("printEdges", ""),
    IS_CYCLE("isCycleOfLength", "n, w");

    public final String method;
    private final String parameters;

    Call(String method, String parameters) {
      this.method = method;
      this.parameters = parameters;
    }
  }

  final Class<?> type;

  private final Map<Call, Method> methods = new EnumMap<>(Call.class);
  private @Nullable Constructor<?> constructor;
  private @Nullable Object instance;
  private volatile List<Line> lines = List.of();

  StudentGraph(Class<?> type) {
    this.type = type;
  }

  Object instance() {
    return Objects.requireNonNull(instance);
  }

  /** The lines that the graph should have. */
  List<Line> lines() {
    return lines;
  }

  /** Goes on with a new instance that has these lines. */
  void reset(int dots, List<Line> wanted) throws ReflectiveOperationException, Mismatch {
    if (constructor == null) {
      constructor = findConstructor();
    }
    instance = constructor.newInstance(dots);
    // A static matrix may outlive its graph.
    for (Line old : lines) {
      eraseLeftover(old.u(), old.v());
      eraseLeftover(old.v(), old.u());
    }
    lines = List.of();
    draw(wanted);
  }

  private Constructor<?> findConstructor() throws Mismatch {
    try {
      Constructor<?> found = type.getDeclaredConstructor(int.class);
      found.setAccessible(true);
      return found;
    } catch (NoSuchMethodException e) {
      throw Mismatch.missing("Graph has no constructor Graph(int N)");
    }
  }

  private void eraseLeftover(int u, int v) throws ReflectiveOperationException, Mismatch {
    if (!Objects.equals(call(Call.GET_EDGE, u, v), 0)) {
      call(Call.REMOVE_EDGE, u, v);
    }
  }

  void draw(List<Line> more) throws ReflectiveOperationException, Mismatch {
    List<Line> all = new ArrayList<>(lines);
    all.addAll(more);
    lines = all;
    for (Line line : more) {
      call(Call.ADD_EDGE, line.u(), line.v(), line.colour());
    }
  }

  @Nullable
  Object call(Call call, Object... arguments) throws ReflectiveOperationException, Mismatch {
    Method method = methods.get(call);
    if (method == null) {
      List<Class<?>> ints = Collections.nCopies(arguments.length, int.class);
      method = Members.find(
              type,
              Class::getDeclaredMethods,
              each -> each.getName().equals(call.method)
                  && List.of(each.getParameterTypes()).equals(ints))
          .orElseThrow(() -> Mismatch.missing("Graph has no method " + call.method + "("
              + call.parameters.replaceAll("\\w", "int $0") + ")"));
      methods.put(call, method);
    }
    return method.invoke(instance, arguments);
  }

  void expect(Object expected, Call call, Object... arguments)
      throws ReflectiveOperationException, Mismatch {
    Object found = call(call, arguments);
    if (!expected.equals(found)) {
      String listed =
          Arrays.stream(arguments).map(String::valueOf).collect(Collectors.joining(", "));
      throw Mismatch.wrong(
          call.method + "(" + listed + ") returned " + found + ", not " + expected);
    }
  }

  /** Compares every entry, and names what led to a difference. */
  void expectMatrix(int[][] matrix, String cause) throws ReflectiveOperationException, Mismatch {
    try {
      for (int u = 0; u < matrix.length; u++) {
        for (int v = 0; v < matrix.length; v++) {
          expect(matrix[u][v], Call.GET_EDGE, u, v);
        }
      }
    } catch (Mismatch e) {
      throw e.status == Reply.Status.WRONG ? Mismatch.wrong(cause + ", " + e.getMessage()) : e;
    }
  }

  /** The entries as the graph itself gives them, right or wrong. */
  int[][] matrix() throws ReflectiveOperationException, Mismatch {
    int[][] matrix = new int[Line.DOTS][Line.DOTS];
    for (int u = 0; u < Line.DOTS; u++) {
      for (int v = 0; v < Line.DOTS; v++) {
        if (!(call(Call.GET_EDGE, u, v) instanceof Integer value)) {
          throw Mismatch.missing("Graph has no getEdge that returns an int");
        }
        matrix[u][v] = value;
      }
    }
    return matrix;
  }

  void runMain() throws ReflectiveOperationException, Mismatch {
    Members.find(
            type,
            Class::getDeclaredMethods,
            each -> each.getName().equals("main")
                && Modifier.isStatic(each.getModifiers())
                && List.of(each.getParameterTypes()).equals(List.of(String[].class)))
        .orElseThrow(() -> Mismatch.missing("Graph has no static main(String[] args)"))
        .invoke(null, (Object) new String[0]);
  }
}
