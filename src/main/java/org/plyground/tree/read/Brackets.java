package org.plyground.tree.read;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyground.game.BadInputException;
import org.plyground.game.UserText;
import org.plyground.tree.Node;
import org.plyground.tree.Numbers;
import org.plyground.tree.Tree;

/**
 * Reads a tree in brackets.
 *
 * <pre>
 *   item = number | open [name] item {item} close
 * </pre>
 *
 * A name before one unnamed item names that item, as in ('B', 5) and ('B', [3, 12]).
 */
final class Brackets {
  static final String OPENERS = "[({";

  private static final String CLOSERS = "])}";
  private static final char END = '\0';
  private static final Pattern PYTHON_INFINITY =
      Pattern.compile("(?i)([+-]?)float\\(['\"]([+-]?)inf(?:inity)?['\"]\\)");

  /** A bracket that is open, with what has been read in it. */
  private static final class Group {
    final int start;
    final String name;
    final char closer;
    final List<Node> items = new ArrayList<>();

    // Together these two suggest decimal commas, as in "1,5 2,5".
    boolean tightComma;
    boolean spaced;

    Group(int start, String name, char closer) {
      this.start = start;
      this.name = name;
      this.closer = closer;
    }
  }

  private final Source source;
  private final String text;
  private final int limit;
  private int at;

  /** Reads the part of the source between two offsets. */
  Brackets(Source source, int start, int limit) {
    this.limit = limit;
    this.source = source;
    text = source.text;
    at = start;
  }

  /** Checks that nothing but a semicolon or the like follows on this line, and gives its end. */
  int endOfStatement() {
    int end = source.endOfLine(at);
    if (";,.".indexOf(peek()) >= 0 && at < end) {
      at++;
    }
    if (peek() != END && at < end) {
      throw unexpected("the end of the tree, since its outermost bracket is closed");
    }
    return end;
  }

  /** Reads items without brackets around them, to the end of the text. */
  List<Node> bareList() {
    Group all = new Group(at, "", END);
    boolean done = false;
    while (!done) {
      done = add(all, item());
    }
    return all.items;
  }

  /** Reads a leaf or a subtree. It keeps its own stack, since Java's is too short for the limit. */
  Node item() {
    Deque<Group> groups = new ArrayDeque<>();
    while (true) {
      while (OPENERS.indexOf(peek()) >= 0) {
        // To name an item takes a pair of brackets that is no level.
        if (groups.size() > 2 * Tree.MOST_LEVELS + 1) {
          throw source.tooDeep(at);
        }
        int start = at++;
        groups.push(new Group(start, name(), CLOSERS.charAt(OPENERS.indexOf(text.charAt(start)))));
      }
      Node node = leaf();
      while (!groups.isEmpty() && add(groups.element(), node)) {
        node = close(groups.pop());
      }
      if (groups.isEmpty()) {
        return node;
      }
    }
  }

  /** Adds an item and reads the comma after it. Tells whether the group ends there. */
  private boolean add(Group group, Node item) {
    group.items.add(item);
    int end = at;
    boolean comma = peek() == ',';
    at += comma ? 1 : 0;
    char next = peek();
    if (next == group.closer) {
      return true;
    }
    if (next == END || CLOSERS.indexOf(next) >= 0) {
      throw unexpected(
          group.closer == END ? Source.A_NUMBER : "another child or '" + group.closer + "'");
    }
    if (item.isLeaf() && OPENERS.indexOf(next) < 0) {
      group.tightComma |= comma && at == end + 1 && Character.isDigit(next);
      group.spaced |= !comma && text.substring(end, at).indexOf('\n') < 0;
    }
    if (group.spaced && group.tightComma) {
      throw source.error(
          end,
          "commas between all the numbers of a list or between none (a decimal is written 1.5)",
          "both commas and spaces");
    }
    return false;
  }

  private Node close(Group group) {
    at++;
    Node first = group.items.get(0);
    if (!group.name.isEmpty() && group.items.size() == 1 && first.name().isEmpty()) {
      return first.named(group.name);
    }
    Node node = Node.of(group.name, group.items);
    source.count(group.start, node.height());
    return node;
  }

  private Node leaf() {
    source.count(at, 0);
    Matcher python = PYTHON_INFINITY.matcher(text).region(at, limit);
    if (python.lookingAt()) {
      at = python.end();
      boolean negative = python.group(1).equals("-") != python.group(2).equals("-");
      return Node.leaf("", negative ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY);
    }
    String word = word();
    OptionalDouble value = Numbers.parse(word);
    if (value.isEmpty()) {
      throw unexpected(Source.A_NUMBER + ", or a subtree such as [3, 12] or ('B', 3, 12)");
    }
    at += word.length();
    return Node.leaf("", value.getAsDouble());
  }

  /** Reads the name that may follow an opening bracket, and what separates it from the children. */
  private String name() {
    char first = peek();
    int start = at;
    String name;
    if (first == '\'' || first == '"') {
      int close = text.indexOf(first, start + 1);
      if (close < 0 || close >= limit) {
        throw source.error(start, "a closing " + first + " after this name", "none");
      }
      name = text.substring(start + 1, close);
      at = close + 1;
    } else {
      name = word();
      if (!Character.isLetter(first)
          || name.equals("float")
          || Numbers.parse(name).isPresent()) {
        return "";
      }
      at += name.length();
    }
    if (peek() == ',') {
      at++;
    }
    return source.name(start, name);
  }

  private String word() {
    int end = at;
    while (end < limit
        && "[](){},;:=".indexOf(text.charAt(end)) < 0
        && !Character.isWhitespace(text.charAt(end))
        && !source.commentAt(end)) {
      end++;
    }
    return text.substring(at, end);
  }

  private char peek() {
    at = Math.min(source.skipSpace(at), limit);
    if (at == limit) {
      return END;
    }
    return text.charAt(at) == END ? '?' : text.charAt(at);
  }

  private BadInputException unexpected(String expected) {
    if (peek() == END) {
      return source.error(
          text.substring(0, limit).stripTrailing().length(), expected, "nothing more");
    }
    String found = word().isEmpty() ? text.substring(at, at + 1) : word();
    return source.error(at, expected, UserText.quote(found));
  }
}
