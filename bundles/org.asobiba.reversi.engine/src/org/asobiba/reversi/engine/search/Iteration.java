package org.asobiba.reversi.engine.search;

import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.model.board.Bitboards;

/** One step of iterative deepening: a way to value the moves of the root position, in eighths of a disc. */
sealed interface Iteration {
    /** A floor below every value. */
    int NO_FLOOR = -MidgameSearch.INFINITY;

    /** The move's value if that is above {@code floor}, or else a bound no higher. The guess only saves time. */
    int value(long own, long other, int square, int floor, int guess);

    /** Whether the values are the results of perfect play. */
    boolean isExact();

    /** A search of so many plies, the move itself included. */
    record ToDepth(MidgameSearch search, int depth) implements Iteration {
        private static final int ASPIRATION = 2 * Weights.DISC;

        @Override
        public int value(long own, long other, int square, int floor, int guess) {
            search.enter(own, other);
            long flips = Bitboards.flips(own, other, square);
            int alpha = floor == NO_FLOOR ? Math.max(floor, guess - ASPIRATION) : floor;
            int beta = floor == NO_FLOOR ? guess + ASPIRATION : floor + 1;
            for (int widening = ASPIRATION; ; widening *= 2) {
                int value = search.afterMove(own, other, square, flips, alpha, beta, depth - 1);
                if (value >= beta) {
                    beta = Math.min(MidgameSearch.INFINITY, value + widening);
                } else if (value <= alpha && alpha > floor) {
                    alpha = Math.max(floor, value - widening);
                } else {
                    return value;
                }
            }
        }

        @Override
        public boolean isExact() {
            return false;
        }
    }

    /** A search to the end of the game, which closes in on the lead by asking whether it is above one number. */
    record ToEnd(EndgameSolver solver, Confidence confidence) implements Iteration {
        @Override
        public int value(long own, long other, int square, int floor, int guess) {
            long flips = Bitboards.flips(own, other, square);
            int low = -Bitboards.SQUARES;
            int high = Bitboards.SQUARES;
            int line = Math.floorDiv(floor == NO_FLOOR ? guess : floor, Weights.DISC) | 1;
            while (low < high && high * Weights.DISC > floor) {
                line = Math.max(low + 1, Math.min(high - 1, line));
                int bound = -solver.bound(other ^ flips, own ^ flips ^ 1L << square, -line, confidence);
                if (bound > line) {
                    low = Math.min(bound, high);
                } else {
                    high = Math.max(bound, low);
                }
            }
            return high * Weights.DISC;
        }

        @Override
        public boolean isExact() {
            return confidence == Confidence.EXACT;
        }
    }
}
