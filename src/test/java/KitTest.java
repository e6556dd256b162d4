import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.plyground.game.Game;
import org.plyground.game.Layout.Mark;
import org.plyground.game.Layout.Span;
import org.plyground.game.Position;
import org.plyground.game.Side;
import org.plyground.sim.Sim;

/** The kit under Plyground's own rules. Only the default package can name its classes. */
class KitTest {
  private static final Game SIM = new Sim(6).game();

  private static Graph graph(Position position) {
    Graph graph = new Graph(6);
    for (Mark mark : SIM.layout().marks(position)) {
      graph.addEdge(mark.span().from(), mark.span().to(), mark.side() == Side.FIRST ? 1 : -1);
    }
    return graph;
  }

  private static Graph graph(String position) {
    return graph(SIM.notation().parsePosition(position));
  }

  private static int[] entries(Graph graph) {
    return IntStream.range(0, 36).map(i -> graph.getEdge(i / 6, i % 6)).toArray();
  }

  private static boolean over(Position position) {
    return SIM.rules().over(position.a(), position.b());
  }

  /**
   * Blue's move is its first winning one in an order that the position fixes, whatever it
   * remembers. So one Player and one visit to each position cover every strategy of red.
   */
  @Test
  void blueNeverLoses() {
    Set<Position> visited = new HashSet<>();
    tryEveryRedMove(SIM.rules().start(), new Player(), visited);
    assertThat(visited).hasSizeGreaterThan(10_000);
  }

  private static void tryEveryRedMove(Position start, Player blue, Set<Position> visited) {
    for (Position position : SIM.rules().successors(start)) {
      if (!over(position) && visited.add(position)) {
        Graph graph = graph(position);
        Move move = blue.chooseMove(graph);
        Span line = new Span(move.source, move.target);
        Position next = SIM.rules()
            .after(position, SIM.layout().move(SIM.rules(), position, line).orElseThrow());
        assertThat(over(next)).as("blue loses from %s", position).isFalse();
        assertThat(entries(graph)).isEqualTo(entries(graph(position)));
        tryEveryRedMove(next, blue, visited);
      }
    }
  }

  /** The first move has the most to search, and nothing remembered. */
  @Test
  void aNewPlayerAnswersWithinASecond() {
    ThreadMXBean clock = ManagementFactory.getThreadMXBean();
    for (Position opening : SIM.rules().successors(SIM.rules().start())) {
      long start = clock.getCurrentThreadCpuTime();
      new Player().move(graph(opening));
      assertThat(Duration.ofNanos(clock.getCurrentThreadCpuTime() - start))
          .isLessThan(Duration.ofSeconds(1));
    }
  }

  @Test
  void evalScoresTrianglesThenCrowdedDotsAndForbiddenLines() {
    Player player = new Player();
    assertThat(player.eval(graph("0-1,0-2,1-2/3-4,0-5"))).isEqualTo(100000);
    assertThat(player.eval(graph("0-3,1-4,2-5/0-1,0-2,1-2"))).isEqualTo(-100000);
    assertThat(player.eval(graph("0-1,0-2/1-2"))).isEqualTo(1);
    assertThat(player.eval(graph("0-1,0-2/3-4"))).isGreaterThan(1);
    assertThat(player.eval(graph("1-2,4-5/0-1,0-2"))).isEqualTo(-1);
  }

  @Test
  void theRandomPlayerDrawsAFreeLine() {
    Graph graph = graph("0-1,2-3,4-5,0-3/0-2,1-3,1-4");
    assertThat(IntStream.range(0, 100).mapToObj(i -> new RandomPlayer().chooseMove(graph)))
        .noneMatch(move -> move.source == move.target || graph.isEdge(move.source, move.target));
  }

  @Test
  void theGraphPassesItsOwnTests() {
    assertThatCode(() -> Graph.main(new String[0])).doesNotThrowAnyException();
  }
}
