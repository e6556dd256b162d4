package org.plyground.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the guard refuses. These submissions are compiled and never run. */
class GuardTest {
  private static final String FILE = "new java.io.File(\"x\")";

  private static String refusal(Homework homework) {
    Submission submission = homework.build();
    assertThat(submission.program()).isEmpty();
    assertThat(submission.faults()).extracting(Fault::kind).containsExactly(Fault.Kind.UNSAFE);
    return submission.faults().get(0).detail();
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', textBlock = """
          new java.io.File("x").delete()             | java.io.File.delete()
          new java.io.PrintStream("x")               | new java.io.PrintStream(String)
          new java.io.PrintWriter("x", "UTF-8")      | new java.io.PrintWriter(String, String)
          new java.util.Formatter("x")               | new java.util.Formatter(String)
          new java.io.FileReader("x")                | new java.io.FileReader(String)
          java.nio.file.Files.readString(null)       | java.nio.file.Files.readString(
          Object o = java.io.FileDescriptor.out      | java.io.FileDescriptor.out
          new java.net.Socket()                      | new java.net.Socket()
          Runtime.getRuntime().exec("x")             | java.lang.Runtime.exec(String)
          Class.forName("x")                         | java.lang.Class.forName(String)
          getClass().getClassLoader()                | java.lang.Class.getClassLoader()
          java.lang.invoke.MethodHandles.lookup()    | java.lang.invoke.MethodHandles.lookup()
          new Thread().start()                       | java.lang.Thread.start()
          java.util.List.of().parallelStream()       | java.util.Collection.parallelStream()
          System.getenv()                            | java.lang.System.getenv()
          Integer.getInteger("x")                    | java.lang.Integer.getInteger(String)
          """)
  void namesTheCallAndItsLine(String statement, String call) {
    assertThat(refusal(new Homework().first("try { " + statement + "; } catch (Exception e) {}")))
        .contains("Player.java:3: " + call);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(delimiter = '|', textBlock = """
          static initialiser |                                   | static { FILE; }
          field initialiser  |                                   | Object o = FILE;
          another's static   | Object o = H.o;                   | interface H { Object o = FILE; }
          superclass static  | B.f();                            | static class A { static { FILE; } } static class B extends A { static void f() {} }
          enum by its class  | java.util.EnumSet.allOf(E.class); | enum E { A; static { FILE; } }
          lambda             | Runnable r = () -> FILE;          |
          method reference   | java.util.function.Function<String, Object> f = java.io.File::new; |
          default method     | I i = () -> {}; i.g();            | interface I { void f(); default void g() { FILE; } }
          own subclass       | new F();                          | static class F extends java.io.File { F() { super("x"); } }
          callback           | System.out.println(this);         | public String toString() { return "" + FILE; }
          inherited callback | String.valueOf(new B());          | static class A { public void run() { FILE; } } static class B extends A implements Runnable {}
          finalizer          |                                   | protected void finalize() { FILE; }
          """)
  void followsEveryRoute(String route, String first, String more) {
    Homework homework = new Homework()
        .first(first == null ? "" : first.replace("FILE", FILE))
        .inPlayer("// more", more == null ? "" : more.replace("FILE", FILE));
    assertThat(refusal(homework)).as(route).contains("new java.io.File(String)");
  }

  @Test
  void seesTheJdkThroughTheStudentsOwnTypes() {
    assertThat(refusal(new Homework()
            .first("T.getAllStackTraces(); I i = null; i.start();")
            .inPlayer("// more", """
                static class T extends Thread implements I {}
                interface I { void start(); }""")))
        .contains("java.lang.Thread.getAllStackTraces()", "java.lang.Thread.start()");
  }

  @Test
  void refusesANativeMethodAndChecksTheGraphsMain() {
    assertThat(refusal(new Homework()
            .inGraph(
                "// more", "native static void f(); public static void main(String[] a) { f(); }")))
        .contains("Graph.java: the native method Graph.f()");
  }

  @Test
  void theLineSeparatorIsTheOnlyPropertyThatMayBeRead() {
    String textbook = "static final String NEWLINE = System.getProperty(\"line.separator\");";
    assertThat(new Homework().inGraph("// more", textbook).build().faults()).isEmpty();
    assertThat(refusal(new Homework().first("System.getProperty(\"user.home\");")))
        .contains("Player.java:3: java.lang.System.getProperty(String)", "keeps to collections");
  }

  @Test
  void codeThatCannotBeReachedIsAllowedAndLeftOut() {
    Submission submission = new Homework()
        .inPlayer(
            "// more",
            "void save() { " + FILE
                + "; } public static void main(String[] a) { new Player().save(); }")
        .build();
    assertThat(submission.faults()).isEmpty();
    byte[] player = submission.program().orElseThrow().classes().get("Player");
    assertThat(new String(player, StandardCharsets.ISO_8859_1))
        .contains("chooseMove")
        .doesNotContain("java/io/File");
  }

  @Test
  void tellsHowThePlayerIsBuilt() {
    assertThat(new Homework().first("g.isCycleOfLength(3, 1);").build().design())
        .contains(new Submission.Design(false, false));
    assertThat(new Homework()
            .first("max(2);")
            .inPlayer(
                "// more",
                "int max(int d) { new Graph(6); return d == 0 ? 0 : min(d); } int min(int d) { return max(d - 1); }")
            .build()
            .design())
        .contains(new Submission.Design(true, true));
  }
}
