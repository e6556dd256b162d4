package org.plyground;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The order of the packages, as the architecture page gives it. */
class ArchitectureTest {
  /** A package may use only those before it. */
  private static final List<String> ORDER = List.of(
      "game",
      "learn",
      "search",
      "solve",
      "train",
      "tree",
      "pawns",
      "sim",
      "tictactoe",
      "course",
      "catalog",
      "store",
      "sitting",
      "report",
      "draw",
      "ui",
      "cli");

  private static final JavaClasses PRODUCT = new ClassFileImporter()
      .withImportOption(location -> !location.contains("/test-classes/"))
      .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_JARS)
      .importPackages("org.plyground");

  private static String[] packages(List<String> names) {
    return names.stream().map(name -> "org.plyground." + name + "..").toArray(String[]::new);
  }

  private static void forbid(List<String> users, String... used) {
    noClasses()
        .that()
        .resideInAnyPackage(packages(users))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(used)
        .allowEmptyShould(true)
        .check(PRODUCT);
  }

  @Test
  void everyPackageHasAPlaceInTheOrder() {
    classes().should().resideInAnyPackage(packages(ORDER)).check(PRODUCT);
  }

  @Test
  void aPackageUsesOnlyThoseBeforeIt() {
    for (int i = 1; i < ORDER.size(); i++) {
      forbid(ORDER.subList(0, i), packages(List.of(ORDER.get(i))));
    }
  }

  @Test
  void learnersSeeNoSearchNoSolverAndNoHints() {
    forbid(List.of("game", "learn"), packages(ORDER.subList(2, ORDER.size())));
  }

  @Test
  void gamesDoNotKnowEachOther() {
    forbid(List.of("sim"), packages(List.of("pawns")));
    forbid(List.of("tictactoe"), packages(List.of("pawns", "sim")));
  }

  /** A submission's JVM is given Plyground's own classes, but none of its libraries. */
  @Test
  void theHarnessNeedsOnlyTheJdk() {
    classes()
        .that()
        .resideInAPackage("..course.harness")
        .should()
        .onlyDependOnClassesThat()
        .resideInAnyPackage("..course.harness", "java..", "org.jspecify..")
        .check(PRODUCT);
  }

  @Test
  void nothingBeforeDrawUsesAwt() {
    forbid(ORDER.subList(0, ORDER.indexOf("draw")), "java.awt..", "javax.swing..");
  }

  @Test
  void onlyTheCommandLineUsesPicocli() {
    forbid(ORDER.subList(0, ORDER.indexOf("cli")), "picocli..");
  }
}
