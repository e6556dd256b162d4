package org.plyground.report;

import java.util.List;
import org.plyground.game.Game;
import org.plyground.solve.Value;
import org.plyground.train.Verdict;

/**
 * What the pawn lab's experiments found.
 *
 * @param value the start position's, for the first player
 * @param bestOpenings the first moves that keep its result
 * @param merged the headline run: rote with the coach, from the first seed
 * @param unmerged the same run with symmetric boards kept apart; stopped if it grew too long
 */
public record LabReport(
    Game game,
    Experiments.Plan plan,
    Value value,
    List<String> bestOpenings,
    Verdict merged,
    Verdict unmerged,
    List<Pairing> pairings) {}
