package org.plyground.ui.board;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Color;
import java.awt.image.BufferedImage;
import java.util.List;
import javax.swing.JPanel;
import org.junit.jupiter.api.Test;

class BackdropTest {
  @Test
  void itFollowsItsOwnersBackgroundWhenTheThemeChanges() {
    Backdrop backdrop = new Backdrop();
    JPanel owner = new JPanel();
    owner.setSize(4, 4);
    BufferedImage screen = new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB);
    for (Color ground : List.of(Color.WHITE, Color.DARK_GRAY)) {
      owner.setBackground(ground);
      backdrop.paint(screen.createGraphics(), owner, List.of(), g -> {});
      assertThat(screen.getRGB(1, 1)).isEqualTo(ground.getRGB());
    }
  }
}
