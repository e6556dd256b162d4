package org.plyground.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.plyground.game.Job;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** A command that was run in this JVM, with what it printed. Lines end in \n on every system. */
public record Run(int status, String out, String err) {
  public static Run of(Object... args) {
    return withInput("", args);
  }

  public static Run withInput(String input, Object... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Streams streams = new Streams(out, new PrintStream(err, true, UTF_8), false);
    InputStream keyboard = System.in;
    System.setIn(new ByteArrayInputStream(input.getBytes(UTF_8)));
    try {
      int status = Main.run(Stream.of(args).map(String::valueOf).toList(), streams, Job.NONE);
      return new Run(status, text(out), text(err));
    } finally {
      System.setIn(keyboard);
    }
  }

  private static String text(ByteArrayOutputStream bytes) {
    return bytes.toString(UTF_8).replace(System.lineSeparator(), "\n");
  }

  /** The one JSON object of a command that succeeded. */
  public Map<String, Object> json() {
    List<Map<String, Object>> lines = jsonLines();
    assertThat(lines).hasSize(1);
    return lines.get(0);
  }

  /** The JSON objects of a command that succeeded. */
  public List<Map<String, Object>> jsonLines() {
    assertThat(status).as(err).isZero();
    return out.lines().map(Run::parse).toList();
  }

  /** The message of a command that refused its input. */
  public String refusal() {
    assertThat(status).as(out + err).isEqualTo(2);
    return err;
  }

  private static Map<String, Object> parse(String line) {
    try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), line)) {
      assertThat(parser.nextToken()).as(line).isEqualTo(JsonToken.START_OBJECT);
      return object(parser);
    }
  }

  private static Map<String, Object> object(JsonParser parser) {
    Map<String, Object> fields = new LinkedHashMap<>();
    for (String name = parser.nextName(); name != null; name = parser.nextName()) {
      parser.nextToken();
      fields.put(name, value(parser));
    }
    return fields;
  }

  private static Object value(JsonParser parser) {
    return switch (parser.currentToken()) {
      case START_OBJECT -> object(parser);
      case START_ARRAY -> {
        List<Object> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          items.add(value(parser));
        }
        yield items;
      }
      case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
      case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
      case VALUE_NULL -> null;
      default -> parser.getString();
    };
  }
}
