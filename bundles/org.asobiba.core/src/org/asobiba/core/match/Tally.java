package org.asobiba.core.match;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.asobiba.core.Standing;

/** Adds up simulated games by player, whichever seat each had. */
final class Tally {
    private final int[] wins;
    private final long[] scores;
    private final IntSummaryStatistics ticks = new IntSummaryStatistics();
    private final IntSummaryStatistics turns = new IntSummaryStatistics();
    private int stopped;
    private int draws;

    Tally(int players) {
        wins = new int[players];
        scores = new long[players];
    }

    /** Adds a game in which every player sat so many seats further on. */
    void add(Standing standing, int lastTick, int shift) {
        ticks.accept(lastTick);
        standing.turns().ifPresent(turns);
        stopped += standing.isOver() ? 0 : 1;
        draws += standing.isDrawn() ? 1 : 0;
        for (int player = 0; player < wins.length; player++) {
            int seat = (player + shift) % wins.length;
            scores[player] += standing.score(seat);
            wins[player] += standing.winner().equals(OptionalInt.of(seat)) ? 1 : 0;
        }
    }

    Summary summary() {
        int games = (int) ticks.getCount();
        return new Summary(
                games,
                stopped,
                draws,
                ticks.getAverage(),
                turns.getCount() == 0 ? OptionalDouble.empty() : OptionalDouble.of(turns.getAverage()),
                Arrays.stream(wins).boxed().toList(),
                Arrays.stream(scores).mapToObj(sum -> (double) sum / games).toList());
    }
}
