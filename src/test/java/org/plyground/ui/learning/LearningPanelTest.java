package org.plyground.ui.learning;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.plyground.catalog.Games;
import org.plyground.catalog.Listing;
import org.plyground.game.Side;
import org.plyground.learn.Learner;
import org.plyground.learn.Plays;
import org.plyground.store.MemoryFile;

class LearningPanelTest implements LearningPanel.Host {
  private final Listing listing = Games.named("hexapawn");
  private final BlockingQueue<String> statuses = new LinkedBlockingQueue<>();
  private final List<Integer> opening = new ArrayList<>();
  private MemoryFile file;
  private LearningPanel panel;
  private volatile int score = 3;

  @BeforeEach
  void seatRote(@TempDir Path folder) throws Exception {
    file = MemoryFile.open(folder.resolve("rote.txt"), listing.game(), Learner.Kind.ROTE, 1);
    SwingUtilities.invokeAndWait(() -> {
      panel = new LearningPanel(this);
      panel.show(new LearningPanel.Pupil(listing, file.learner(), Side.SECOND, file));
    });
  }

  @AfterEach
  void closePanel() throws Exception {
    SwingUtilities.invokeAndWait(panel::close);
  }

  private static Stream<Component> within(Component component) {
    return Stream.concat(
        Stream.of(component),
        Arrays.stream(((Container) component).getComponents()).flatMap(LearningPanelTest::within));
  }

  private void click(String text) throws Exception {
    SwingUtilities.invokeAndWait(() -> within(panel)
        .filter(each -> each instanceof AbstractButton button
            && text.equals(button.getText())
            && each.isVisible())
        .map(AbstractButton.class::cast)
        .findFirst()
        .orElseThrow()
        .doClick(0));
  }

  private String nextStatus() throws InterruptedException {
    return statuses.poll(30, TimeUnit.SECONDS);
  }

  private int saved() {
    return MemoryFile.open(file.path()).learner().size();
  }

  @Test
  void theHeadingNamesTheLearnerAsTheRestOfTheWindowDoes() {
    assertThat(within(panel).filter(Paragraph.class::isInstance).map(Paragraph.class::cast))
        .map(Paragraph::getText)
        .contains("Rote, playing second: 0 boards.");
  }

  @Test
  void noButtonTakesTheKeyboardFromTheBoard() {
    assertThat(within(panel).filter(JButton.class::isInstance).map(JButton.class::cast))
        .filteredOn(button -> !button.getText().isEmpty())
        .isNotEmpty()
        .noneMatch(JButton::isRequestFocusEnabled);
  }

  @Test
  void trainsSavesAndThenTrainsTheOtherSide() throws Exception {
    click("Train");
    assertThat(nextStatus()).startsWith("Perfect as second player");
    assertThat(saved()).isPositive().isEqualTo(file.learner().size());

    click("Swap sides and train");
    assertThat(nextStatus())
        .startsWith("Perfect as first player")
        .endsWith("can still force a win.");
  }

  @Test
  void aSlowTrainingCanBeStopped() throws Exception {
    click("Slowly, to watch each game");
    click("Train");
    click("Stop");
    assertThat(nextStatus()).startsWith("Stopped as second player");
  }

  @Test
  void forgettingTakesMemoryAndScoreAndCanBeUndone() throws Exception {
    click("Train");
    nextStatus();
    int boards = saved();

    click("Forget everything");
    assertThat(nextStatus()).contains("forgotten");
    assertThat(List.of(score, file.learner().size())).containsOnly(0);

    click("Undo forgetting");
    assertThat(nextStatus()).contains("remembers");
    assertThat(List.of(score, saved())).containsExactly(3, boards);
  }

  @Test
  void showsAGapUntilThereIsNone() throws Exception {
    click("Show me a gap");
    assertThat(List.of(nextStatus(), nextStatus())).last().asString().contains("you can win");
    assertThat(opening).hasSize(2);

    click("Train");
    nextStatus();
    click("Show me a gap");
    assertThat(List.of(nextStatus(), nextStatus())).last().asString().contains("no gap");
  }

  @Test
  void theGalleryGroupsByMoveAndTouchesOnlyTheBoardsInView() {
    Learner machine = Learner.Kind.MATCHBOX.create(listing.game(), 1);
    assertThat(Album.of(machine, Side.SECOND).groups())
        .extracting(Album.Group::heading)
        .containsExactly("Move 2", "Move 4", "Move 6");

    Learner rote = Plays.practise(file.learner(), 20, 1);
    List<Integer> asked = new ArrayList<>();
    Gallery gallery = new Gallery(rote);
    gallery.setSize(600, 400);
    gallery.setAlbum(new Album("", List.of(new Album.Group("Move 2", 0, 200_000)), number -> {
      asked.add(number);
      return rote.entry(0);
    }));
    gallery.setSize(600, gallery.getPreferredSize().height);
    Graphics2D g = new BufferedImage(600, 400, BufferedImage.TYPE_INT_RGB).createGraphics();
    g.translate(0, 400 - gallery.getHeight());
    g.setClip(0, gallery.getHeight() - 400, 600, 400);
    gallery.paintComponent(g);

    assertThat(asked).contains(199_999).hasSizeLessThan(40);
  }

  @Override
  public void setUp(List<Integer> moves) {
    opening.addAll(moves);
  }

  @Override
  public void swapSides() {
    panel.show(new LearningPanel.Pupil(listing, file.learner(), Side.FIRST, file));
  }

  @Override
  public void open(MemoryFile other) {}

  @Override
  public Runnable resetScore() {
    int old = score;
    score = 0;
    return () -> score = old;
  }

  @Override
  public void repaintBoard() {}

  @Override
  public void status(String line) {
    statuses.add(line);
  }

  @Override
  public void complain(String why) {
    statuses.add(why);
  }
}
