package org.plyground.tree.read;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.plyground.game.BadInputException;
import org.plyground.game.UserText;
import org.plyground.tree.Node;
import org.plyground.tree.Numbers;
import org.plyground.tree.Tree;
import org.plyground.tree.read.Source.Line;

/**
 * Reads trees in brackets, as outlines or as flat lists of leaves, and passes over titles and
 * comments. A mistake is a {@link BadInputException} with its line and column.
 */
public final class TreeReader {
  /** What may stand before a tree on its line: "tree =", "Problem 2:", "1." or "(a)". */
  private static final Pattern LEAD_IN =
      Pattern.compile("\\p{L}[^=:]{0,80}[=:]+\\s*|(\\(?[a-z]\\)|\\d{1,3}[.)])\\s+(?=[\\[({])");

  private static final Pattern FIRST_WORD = Pattern.compile("\\p{L}[^\\s,]*");

  private static final Pattern BRACKET = Pattern.compile("[\\[\\](){}]");
  private static final Pattern WORD = Pattern.compile("[^\\s,]+");

  private TreeReader() {}

  public static Tree read(String text) {
    return read(text, true).get(0);
  }

  /** Reads a list of leaves, and builds over them the tree whose nodes have this many children. */
  public static Tree read(String text, int branching) {
    if (branching < 2) {
      throw new BadInputException("expected a branching of 2 or more, found " + branching);
    }
    Source source = new Source(text);
    int start = source.lines().stream()
        .filter(line -> !isTitle(line) || startsList(source, afterLeadIn(line), line.end()))
        .findFirst()
        .map(TreeReader::afterLeadIn)
        .orElse(source.text.length());
    List<Node> level = new Brackets(source, start, source.text.length()).bareList();
    level = level.size() == 1 && !level.get(0).isLeaf() ? level.get(0).children() : level;
    if (!level.stream().allMatch(Node::isLeaf)) {
      throw source.error(start, "a flat list of leaves, since a branching is given", "subtrees");
    }
    long power = branching;
    while (power < level.size()) {
      power *= branching;
    }
    if (power != level.size()) {
      String fewer = power > branching ? power / branching + " or " : "";
      throw source.error(
          start, fewer + power + " leaves for a branching of " + branching, "" + level.size());
    }
    while (level.size() > 1) {
      List<Node> above = new ArrayList<>();
      for (int i = 0; i < level.size(); i += branching) {
        source.count(start, 0);
        above.add(Node.of("", level.subList(i, i + branching)));
      }
      level = above;
    }
    return source.tree(start, level.get(0));
  }

  /** Whether a text is a bare list of numbers, which needs a branching to make a tree. */
  public static boolean isFlat(String text) {
    return !text.isBlank()
        && WORD.matcher(text)
            .results()
            .allMatch(word -> Numbers.parse(word.group()).isPresent());
  }

  /** Reads one tree or more, each starting on a new line. */
  public static List<Tree> readAll(String text) {
    return read(text, false);
  }

  private static List<Tree> read(String text, boolean onlyOne) {
    Source source = new Source(text);
    List<Line> lines = source.lines();
    if (!inBrackets(source, lines)) {
      return new Outline(source, lines).trees(onlyOne);
    }
    List<Tree> trees = new ArrayList<>();
    int end = 0;
    for (Line line : lines) {
      if (line.start() < end) {
        continue;
      }
      boolean opens = opens(source, line);
      if (opens ? onlyOne && !trees.isEmpty() : !isRemark(line)) {
        throw source.error(
            line.start(),
            "one pair of brackets around the whole tree",
            UserText.quote(line.text()));
      }
      if (opens) {
        Brackets brackets = new Brackets(source, afterLeadIn(line), source.text.length());
        trees.add(source.tree(line.start(), brackets.item()));
        end = brackets.endOfStatement();
      }
    }
    return trees;
  }

  /** The first line with a bracket decides: one such as "B: [3, 12]" may be part of an outline. */
  private static boolean inBrackets(Source source, List<Line> lines) {
    for (Line line : lines) {
      if (opens(source, line)) {
        boolean indented =
            source.indentation(line.start()) > source.indentation(lines.get(0).start());
        return !(indented && line.text().matches("[^=\\[({]*:.*"));
      }
    }
    return false;
  }

  /** Around a tree in brackets, a line is passed over unless it could be a stray part of it. */
  private static boolean isRemark(Line line) {
    return isTitle(line)
        || !isFlat(line.text()) && !BRACKET.matcher(line.text()).find();
  }

  private static boolean opens(Source source, Line line) {
    int at = afterLeadIn(line);
    return at < line.end() && Brackets.OPENERS.indexOf(source.text.charAt(at)) >= 0;
  }

  private static boolean startsList(Source source, int at, int end) {
    return at < end && !isTitle(new Line(at, source.text.substring(at, end)));
  }

  private static int afterLeadIn(Line line) {
    Matcher leadIn = LEAD_IN.matcher(line.text());
    return line.start() + (leadIn.lookingAt() ? leadIn.end() : 0);
  }

  /** Whether a line starts with a word that is no number. */
  static boolean isTitle(Line line) {
    Matcher word = FIRST_WORD.matcher(line.text());
    return word.lookingAt() && Numbers.parse(word.group()).isEmpty();
  }
}
