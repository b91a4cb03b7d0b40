package org.asobiba.reversi.engine.search;

import java.util.function.IntUnaryOperator;
import org.asobiba.reversi.model.board.Bitboards;

/** Closes in on a final lead, which is even, by asking on which side of one odd number after another it lies. */
final class LeadFinder {
    private LeadFinder() {}

    /**
     * The lead if that is above {@code floor}, or else a bound no higher. The guess only saves time.
     *
     * @param boundBeside gives a bound on the lead, on the side of an odd number on which the lead lies
     */
    static int find(int floor, int guess, IntUnaryOperator boundBeside) {
        int low = -Bitboards.SQUARES;
        int high = Bitboards.SQUARES;
        int line = guess | 1;
        while (low < high && high > floor) {
            line = Math.max(low + 1, Math.min(high - 1, line));
            int bound = boundBeside.applyAsInt(line);
            if (bound > line) {
                low = Math.min(bound, high);
            } else {
                high = Math.max(bound, low);
            }
        }
        return high;
    }
}
