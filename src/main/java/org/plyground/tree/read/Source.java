package org.plyground.tree.read;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.plyground.game.BadInputException;
import org.plyground.game.UserText;
import org.plyground.tree.Node;
import org.plyground.tree.Tree;

/** The text that is being read, with what every form shares: its lines, limits and errors. */
final class Source {
  /** A line that is not blank, without its indentation and comment, and where it starts. */
  record Line(int start, String text) {
    int end() {
      return start + text.length();
    }
  }

  static final String A_NUMBER = "a number (of up to 15 digits) or inf";

  private static final int LONGEST_NAME = 40;
  private static final Pattern NO_NAME = Pattern.compile("(?i)nan|none|null|\\?*|.*[\\p{Cc}\"].*");

  final String text;
  private int nodes;

  Source(String typed) {
    text = typed
        .replace("\r\n", "\n")
        .replace('\r', '\n')
        .replace('\u00A0', ' ')
        .replace('\uFEFF', ' ')
        .replace('‘', '\'')
        .replace('’', '\'')
        .replace('“', '"')
        .replace('”', '"');
  }

  /** The offset of the first character from here on that is neither space nor comment. */
  int skipSpace(int from) {
    int at = from;
    while (at < text.length() && (Character.isWhitespace(text.charAt(at)) || commentAt(at))) {
      at = commentAt(at) ? endOfLine(at) : at + 1;
    }
    return at;
  }

  boolean commentAt(int at) {
    return text.charAt(at) == '#' || text.startsWith("//", at);
  }

  int endOfLine(int from) {
    int end = text.indexOf('\n', from);
    return end < 0 ? text.length() : end;
  }

  List<Line> lines() {
    List<Line> lines = new ArrayList<>();
    for (int start = skipSpace(0); start < text.length(); start = skipSpace(endOfLine(start))) {
      int end = start;
      while (end < text.length() && text.charAt(end) != '\n' && !commentAt(end)) {
        end++;
      }
      lines.add(new Line(start, text.substring(start, end).stripTrailing()));
      if (lines.size() > 3 * Tree.MOST_NODES) {
        throw error(start, "at most 300,000 lines", "more");
      }
    }
    return lines;
  }

  /** How far a character is from the left edge, with a tab stop every eight columns. */
  int indentation(int at) {
    int width = 0;
    for (int i = text.lastIndexOf('\n', at - 1) + 1; i < at; i++) {
      width += text.charAt(i) == '\t' ? 8 - width % 8 : 1;
    }
    return width;
  }

  /** Counts a node that starts at an offset, and refuses it if it is past a limit. */
  void count(int at, int depth) {
    if (++nodes > Tree.MOST_NODES) {
      throw error(at, "at most 100,000 nodes", "more");
    }
    checkDepth(at, depth);
  }

  void checkDepth(int at, int depth) {
    if (depth > Tree.MOST_LEVELS) {
      throw tooDeep(at);
    }
  }

  BadInputException tooDeep(int at) {
    return error(at, "at most 1,000 levels below the root", "more");
  }

  String name(int at, String name) {
    if (name.length() > LONGEST_NAME || NO_NAME.matcher(name).matches()) {
      throw error(at, "a number, or a name of up to 40 characters", UserText.quote(name));
    }
    return name;
  }

  Tree tree(int at, Node root) {
    if (root.isLeaf()) {
      throw error(at, "a tree such as [[3, 12], [2, 4]]", "a single leaf");
    }
    return new Tree(root);
  }

  BadInputException error(int at, String expected, String found) {
    long line = 1 + text.chars().limit(at).filter(c -> c == '\n').count();
    int column = at - text.lastIndexOf('\n', at - 1);
    return new BadInputException(
        "line " + line + ", column " + column + ": expected " + expected + ", found " + found);
  }
}
