package org.plyground.store;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;
import org.plyground.game.BadInputException;
import org.plyground.game.UserText;

/**
 * How the window was left: its choices, and the game on its board. Whatever cannot be read gives
 * way to a default, and the files of a newer version are left alone. Threads may share it.
 */
public final class Settings {
  private static final int VERSION = 1;

  private final Path file;
  private final Path gameFile;
  private final Properties values;

  public Settings(Path dataFolder) {
    file = dataFolder.resolve("settings.properties");
    gameFile = dataFolder.resolve("last-game.txt");
    values = read(file);
  }

  private static Properties read(Path file) {
    try {
      Properties values = new Properties();
      values.load(new StringReader(UserText.read(file, 1)));
      return values;
    } catch (IOException | IllegalArgumentException | BadInputException e) {
      return new Properties();
    }
  }

  public String text(String key, String fallback) {
    return values.getProperty(key, fallback).strip();
  }

  public boolean flag(String key) {
    return Boolean.parseBoolean(text(key, ""));
  }

  public int number(String key, int fallback) {
    String text = text(key, "");
    return text.matches("-?\\d{1,9}") ? Integer.parseInt(text) : fallback;
  }

  public void set(String key, Object value) {
    values.setProperty(key, value.toString());
  }

  public Optional<SavedGame> lastGame() {
    try {
      return Optional.of(SavedGame.read(gameFile));
    } catch (BadInputException e) {
      return Optional.empty();
    }
  }

  public void save(SavedGame lastGame) throws IOException {
    if (number("version", VERSION) <= VERSION) {
      set("version", VERSION);
      SafeFile.write(file, out -> values.store(out, "Plyground's window"));
      SafeFile.write(gameFile, lastGame.text());
    }
  }
}
