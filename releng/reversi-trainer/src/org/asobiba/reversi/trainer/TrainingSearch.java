package org.asobiba.reversi.trainer;

import org.asobiba.reversi.engine.eval.Patterns;
import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.engine.search.ShallowSolver;
import org.asobiba.reversi.model.board.Bitboards;

/** A plain alpha-beta player. It shares no code with the engine's search, so tuning the engine never changes the weights. */
final class TrainingSearch {
    private static final int INFINITY = 66 * Weights.DISC;

    private final Learner learner;
    private final Round round;
    private final Patterns[] line;

    /** A move and its value for the mover. */
    record Choice(int square, int value) {}

    TrainingSearch(Learner learner, Round round) {
        this.learner = learner;
        this.round = round;
        line = new Patterns[2 * round.depth() + 1];
        for (int ply = 0; ply < line.length; ply++) {
            line[ply] = new Patterns();
        }
    }

    /** The first of the best moves. The mover must have one. */
    Choice choose(long own, long other, Patterns patterns) {
        boolean exact = Bitboards.empties(own, other) <= round.exactEmpties();
        Choice best = new Choice(-1, -INFINITY);
        for (long moves = Bitboards.moves(own, other); moves != 0; moves &= moves - 1) {
            int square = Long.numberOfTrailingZeros(moves);
            long flips = Bitboards.flips(own, other, square);
            long mine = own ^ flips ^ 1L << square;
            line[0].follow(patterns, square, flips);
            int value = exact
                    ? -solve(other ^ flips, mine, -best.value())
                    : -search(other ^ flips, mine, -INFINITY, -best.value(), round.depth() - 1, 0);
            if (value > best.value()) {
                best = new Choice(square, value);
            }
        }
        return best;
    }

    /** The exact value, or {@code ceiling} if that is lower. */
    private static int solve(long own, long other, int ceiling) {
        int low = -Bitboards.SQUARES;
        int high = Math.min(Bitboards.SQUARES, ceiling / Weights.DISC);
        int guess = ceiling == INFINITY ? -1 : high - 1;
        while (low < high) {
            int bound = ShallowSolver.bound(own, other, guess);
            if (bound > guess) {
                low = bound;
            } else {
                high = bound;
            }
            guess = Math.floorDiv(low + high, 2);
        }
        return high * Weights.DISC;
    }

    private int search(long own, long other, int alpha, int beta, int depth, int ply) {
        long moves = Bitboards.moves(own, other);
        if (moves == 0) {
            if (Bitboards.moves(other, own) == 0) {
                return Bitboards.finalLead(own, other) * Weights.DISC;
            }
            line[ply + 1].followPass(line[ply]);
            return -search(other, own, -beta, -alpha, depth, ply + 1);
        }
        if (depth == 0) {
            return learner.evaluate(line[ply], Bitboards.empties(own, other));
        }
        int best = alpha;
        for (; moves != 0 && best < beta; moves &= moves - 1) {
            int square = Long.numberOfTrailingZeros(moves);
            long flips = Bitboards.flips(own, other, square);
            line[ply + 1].follow(line[ply], square, flips);
            best = Math.max(best, -search(other ^ flips, own ^ flips ^ 1L << square, -beta, -best, depth - 1, ply + 1));
        }
        return best;
    }
}
