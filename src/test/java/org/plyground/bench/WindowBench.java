package org.plyground.bench;

import java.awt.AWTException;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.image.BufferedImage;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.plyground.draw.Palette;
import org.plyground.ui.WindowProbe;

/** How soon the window is ready, paints and answers. It needs a display with nothing else on it. */
public final class WindowBench {
  private static final int LAUNCHES = 5;
  private static final List<String> GAMES = List.of("hexapawn", "octapawn", "decapawn", "sim");

  private WindowBench() {}

  public static void main(String[] args) throws Exception {
    Bench.command("start and stop, for comparison", "--version");
    List<Long> launches = new ArrayList<>();
    for (int i = 0; i < LAUNCHES; i++) {
      launches.add(launch());
    }
    Collections.sort(launches);
    System.out.printf(
        "%-48s %7d ms  %s%n",
        "launch until the board is on the screen", launches.get(LAUNCHES / 2), launches);
    for (String game : GAMES) {
      for (String request : List.of("rote", "alphabeta", "perfect", "hints")) {
        probe(game, request);
      }
    }
    for (String game : List.of("hexapawn", "pawns:8x8", "sim")) {
      probe(game, "drag");
    }
  }

  /** Watches a row of the screen's pixels for the board's colour. */
  private static long launch() throws AWTException, IOException, InterruptedException {
    Robot robot = new Robot();
    Dimension screen = Toolkit.getDefaultToolkit().getScreenSize();
    ProcessBuilder launcher = new ProcessBuilder(
            new File(File.separatorChar == '/' ? "plyground" : "plyground.cmd").getAbsolutePath())
        .inheritIO();
    launcher.environment().put("PLYGROUND_HOME", emptyHome());
    long start = System.nanoTime();
    Process process = launcher.start();
    while (process.isAlive()
        && !showsBoard(
            robot.createScreenCapture(new Rectangle(0, screen.height / 2, screen.width, 1)))) {
      Thread.sleep(10);
    }
    long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    if (!process.isAlive()) {
      throw new IllegalStateException("the window did not open");
    }
    process.destroy();
    process.waitFor();
    Thread.sleep(300);
    return millis;
  }

  private static boolean showsBoard(BufferedImage row) {
    return IntStream.range(0, row.getWidth())
        .anyMatch(x -> row.getRGB(x, 0) == Palette.LIGHT.darkSquare().getRGB());
  }

  /** A process of its own, so that the request really is the first. */
  private static void probe(String game, String request) throws IOException, InterruptedException {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process = new ProcessBuilder(
            java,
            "@config/java.options",
            "-cp",
            System.getProperty("java.class.path"),
            WindowProbe.class.getName(),
            emptyHome(),
            game,
            request)
        .inheritIO()
        .start();
    if (process.waitFor() != 0) {
      throw new IllegalStateException(game + " " + request + " failed");
    }
  }

  private static String emptyHome() throws IOException {
    return Files.createTempDirectory(Path.of("target"), "bench-home").toString();
  }
}
