package org.plyground.tree.read;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyground.game.UserText;
import org.plyground.tree.Node;
import org.plyground.tree.Tree;
import org.plyground.tree.read.Source.Line;

/**
 * Reads an indented outline. A line with deeper lines under it is a name. Any other line holds a
 * leaf ("5" or "D: 5"), several leaves ("3 12 8"), or a node with its leaves ("B: 3 12 8").
 */
final class Outline {
  /** Bullets and the branches that tools draw. A dash that touches its number is a minus. */
  private static final Pattern BULLETS = Pattern.compile("[-+*•|`\\\\│├└─\\s]*\\s|[│├└─]+");

  private static final Pattern WORD = Pattern.compile("[^\\s,:=]+");

  private record Entry(Line line, int indent) {}

  private final Source source;
  private final List<Entry> entries = new ArrayList<>();
  private int next;

  Outline(Source source, List<Line> lines) {
    this.source = source;
    for (Line line : lines) {
      Matcher bullets = BULLETS.matcher(line.text());
      int skip = bullets.lookingAt() ? bullets.end() : 0;
      Line content = new Line(line.start() + skip, line.text().substring(skip));
      if (!content.text().matches("[-=|│]*")) {
        entries.add(new Entry(content, source.indentation(content.start())));
      }
    }
  }

  /** Each line at the outermost indentation starts a tree. */
  List<Tree> trees(boolean onlyOne) {
    List<Tree> trees = new ArrayList<>();
    while (next < entries.size() || trees.isEmpty()) {
      while (isTitle(next)) {
        next++;
      }
      Line line = next < entries.size() ? entries.get(next).line() : new Line(0, "");
      if (onlyOne && !trees.isEmpty()) {
        throw source.error(line.start(), "one root, with all else indented below it", quote(line));
      }
      if (!hasChildren(next)) {
        throw source.error(
            line.start(),
            "a tree such as [[3, 12], [2, 4]], an indented outline, or a list of leaves with its"
                + " branching given",
            line.text().isEmpty() ? "nothing" : quote(line));
      }
      trees.add(source.tree(line.start(), entry(0).get(0)));
    }
    return trees;
  }

  /** A title has nothing below it, or stands apart from an outline that is indented as a whole. */
  private boolean isTitle(int index) {
    if (index + 1 >= entries.size()) {
      return false;
    }
    Line line = entries.get(index).line();
    boolean leaves = TreeReader.isFlat(line.text().replaceFirst("^[^:=]*[:=]", ""));
    if (leaves || !TreeReader.isTitle(line)) {
      return false;
    }
    return !hasChildren(index)
        || blankAfter(index)
            && hasChildren(index + 1)
            && !blankAfter(index + 1)
            && isOnlyChild(index + 1);
  }

  private boolean isOnlyChild(int index) {
    int after = index + 1;
    while (after < entries.size()
        && entries.get(after).indent() > entries.get(index).indent()) {
      after++;
    }
    return after == entries.size()
        || entries.get(after).indent() < entries.get(index).indent();
  }

  private boolean blankAfter(int index) {
    int secondLineEnd =
        source.endOfLine(source.endOfLine(entries.get(index).line().start()) + 1);
    return source.text.substring(entries.get(index).line().end(), secondLineEnd).isBlank();
  }

  private boolean hasChildren(int index) {
    return index + 1 < entries.size()
        && entries.get(index + 1).indent() > entries.get(index).indent();
  }

  private List<Node> entry(int depth) {
    boolean hasChildren = hasChildren(next);
    Entry entry = entries.get(next++);
    Line line = entry.line();
    if (!hasChildren) {
      return leaves(line, depth);
    }
    source.count(line.start(), depth);
    String name = line.text().replaceFirst(":$", "").strip();
    if (name.contains(":") || name.contains("=")) {
      throw source.error(line.start(), "only a name on a line that has children", quote(line));
    }
    List<Node> children = new ArrayList<>();
    int indent = entries.get(next).indent();
    while (next < entries.size() && entries.get(next).indent() > entry.indent()) {
      Line child = entries.get(next).line();
      if (entries.get(next).indent() != indent) {
        throw source.error(child.start(), "the indentation of an earlier line", quote(child));
      }
      children.addAll(entry(depth + 1));
    }
    return List.of(Node.of(source.name(line.start(), name), children));
  }

  private List<Node> leaves(Line line, int depth) {
    int colon = Math.max(line.text().indexOf(':'), line.text().indexOf('='));
    Matcher words = WORD.matcher(line.text());
    int from = colon + 1;
    String name = line.text().substring(0, Math.max(0, colon)).strip();
    if (colon < 0 && words.lookingAt() && TreeReader.isTitle(line)) {
      name = words.group();
      from = words.end();
    }
    List<Node> leaves = new Brackets(source, line.start() + from, line.end()).bareList();
    source.checkDepth(line.start(), depth + Node.of("", leaves).height() - 1);
    if (name.isEmpty()) {
      return leaves;
    }
    source.name(line.start(), name);
    if (leaves.size() == 1) {
      return List.of(leaves.get(0).named(name));
    }
    Node node = Node.of(name, leaves);
    source.count(line.start(), depth + node.height());
    return List.of(node);
  }

  private static String quote(Line line) {
    return UserText.quote(line.text());
  }
}
