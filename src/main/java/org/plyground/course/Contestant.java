package org.plyground.course;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.plyground.course.Fault.Kind;
import org.plyground.course.harness.Line;
import org.plyground.course.harness.Reply;
import org.plyground.course.harness.Request;
import org.plyground.course.harness.Task;
import org.plyground.game.Decision;
import org.plyground.game.Game;
import org.plyground.game.Job;
import org.plyground.game.Layout.Span;
import org.plyground.game.Position;
import org.plyground.sim.Sim;

/**
 * A student's Player under our referee. It always sees its own lines as blue, and like the course's
 * program it keeps one Graph and one Player for the length of a game.
 */
public final class Contestant {
  public static final Sim SIM = new Sim(Line.DOTS);
  public static final Game GAME = SIM.game();

  /** Half as much again as the homework's five seconds. */
  public static final Duration MOVE_LIMIT = Duration.ofMillis(7500);

  /** A legal move, or else a forfeit and its fault. */
  public record Answer(Decision decision, Optional<Fault> fault, Duration time) {}

  private final Jvm jvm;
  private final Duration limit;

  /** The lines of the game under way, with the Player's last move; empty between games. */
  private List<Line> played = List.of();

  public Contestant(Jvm jvm, Duration limit) {
    this.jvm = jvm;
    this.limit = limit;
  }

  /** Whether the position is one move after the Player's last. Any other starts a new game. */
  public boolean continues(Position position) {
    List<Line> lines = lines(position);
    return !played.isEmpty() && lines.size() == played.size() + 1 && lines.containsAll(played);
  }

  public Answer answer(Position position, Job job) {
    List<Line> lines = lines(position);
    boolean newGame = !continues(position);
    List<Line> drawn = newGame ? List.of() : played.subList(0, played.size() - 1);
    played = List.of();
    if (newGame) {
      Reply ready = jvm.ask(new Request(Task.NEW_GAME, limit, List.of()), job);
      if (!ready.done()) {
        return failed(position, ready);
      }
    }
    List<Line> undrawn = new ArrayList<>(lines);
    undrawn.removeAll(drawn);
    // Its own last move came before the answer to it.
    undrawn.sort(Comparator.comparingInt(Line::colour));
    Reply reply = jvm.ask(new Request(Task.MOVE, limit, undrawn), job);
    return reply.done() ? judge(position, reply) : failed(position, reply);
  }

  private Answer judge(Position position, Reply reply) {
    if (reply.text().equals("null")) {
      return forfeit(Kind.ILLEGAL_MOVE, "returned null for a move", position, reply);
    }
    String[] dots = reply.text().split(" ", 2);
    int u = Integer.parseInt(dots[0]);
    int v = Integer.parseInt(dots[1]);
    Line line = new Line(Math.min(u, v), Math.max(u, v), Line.BLUE);
    Optional<Integer> move = GAME.layout().move(GAME.rules(), position, new Span(u, v));
    if (move.isEmpty()) {
      String why = line.u() < 0 || line.v() >= Line.DOTS
          ? "but the dots are 0 to 5"
          : u == v ? "which joins a dot to itself" : "which is already drawn";
      return forfeit(Kind.ILLEGAL_MOVE, "played (" + u + "," + v + "), " + why, position, reply);
    }
    played = Stream.concat(lines(position).stream(), Stream.of(line)).toList();
    return new Answer(new Decision.Play(move.get()), Optional.empty(), reply.time());
  }

  private static Answer failed(Position position, Reply reply) {
    return switch (reply.status()) {
      case WRONG ->
        forfeit(Kind.CHANGED_GRAPH, "left the graph changed: " + reply.text(), position, reply);
      case MISSING -> forfeit(Kind.COMPILE, "could not play: " + reply.text(), position, reply);
      case TIMED_OUT -> forfeit(Kind.TIMEOUT, reply.text(), position, reply);
      default -> forfeit(Kind.CRASH, reply.text(), position, reply);
    };
  }

  private static Answer forfeit(Kind kind, String what, Position position, Reply reply) {
    Fault fault =
        new Fault(kind, what, GAME.notation().position(position), reply.trace(), reply.printed());
    return new Answer(
        new Decision.Forfeit(fault.summary()), Optional.of(fault.by("Player")), reply.time());
  }

  private static List<Line> lines(Position position) {
    return GAME.layout().marks(position).stream()
        .map(mark -> new Line(
            mark.span().from(),
            mark.span().to(),
            mark.side() == position.toMove() ? Line.BLUE : Line.RED))
        .toList();
  }
}
