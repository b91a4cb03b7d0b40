package org.asobiba.reversi.trainer;

import java.util.Arrays;
import java.util.Random;
import org.asobiba.reversi.engine.eval.Patterns;
import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.engine.search.NearEndSolver;
import org.asobiba.reversi.model.board.Bitboards;

/**
 * A plain alpha-beta player. It takes only exact results from the engine's search, so tuning that never changes the
 * weights.
 */
final class TrainingSearch {
    private static final int INFINITY = 66 * Weights.DISC;
    private static final int SQUARE_BITS = 6;

    private final RoundedNetwork weights;
    private final int plies;
    private final int exactEmpties;
    private final NearEndSolver solver = NearEndSolver.standalone();

    // These are by count of empty squares.
    private final Patterns[] line = new Patterns[Bitboards.SQUARES];
    private final int[][] orders = new int[Bitboards.SQUARES][Bitboards.SQUARES];
    private final int[] bestSquares = new int[Bitboards.SQUARES];

    /** A move and its value for the mover. */
    record Choice(int square, int value) {}

    TrainingSearch(RoundedNetwork weights, int plies, int exactEmpties) {
        this.weights = weights;
        this.plies = plies;
        this.exactEmpties = exactEmpties;
        Arrays.setAll(line, empties -> new Patterns());
    }

    /** A best move. The mover must have one, and the guess at its value only saves time. */
    Choice best(long own, long other, int guess) {
        int empties = Bitboards.empties(own, other);
        line[empties].read(own, other);
        if (empties <= exactEmpties) {
            return solve(own, other, guess);
        }
        int value = search(own, other, -INFINITY, INFINITY, plies);
        return new Choice(bestSquares[empties], value);
    }

    /** The value with no search. */
    int estimate(long own, long other) {
        line[Bitboards.empties(own, other)].read(own, other);
        return search(own, other, -INFINITY, INFINITY, 0);
    }

    /** The move that looks best at a glance, once each has had up to {@code noise} added to its value. */
    int careless(long own, long other, int noise, Random random) {
        line[Bitboards.empties(own, other)].read(own, other);
        int best = Integer.MIN_VALUE;
        for (long moves = Bitboards.moves(own, other); moves != 0; moves &= moves - 1) {
            int square = Long.numberOfTrailingZeros(moves);
            int value = after(own, other, square, -INFINITY, INFINITY, 0) + random.nextInt(noise);
            best = Math.max(best, value << SQUARE_BITS | square);
        }
        return best & Bitboards.SQUARES - 1;
    }

    private Choice solve(long own, long other, int guess) {
        int lead = solver.lead(own, other, guess / Weights.DISC);
        int[] order = orders[Bitboards.empties(own, other)];
        for (int i = order(own, other, Bitboards.moves(own, other), true, order) - 1; ; i--) {
            int square = order[i] & Bitboards.SQUARES - 1;
            long flips = Bitboards.flips(own, other, square);
            if (i == 0 || -solver.bound(other ^ flips, own ^ flips ^ 1L << square, -lead) >= lead) {
                return new Choice(square, lead * Weights.DISC);
            }
        }
    }

    private int search(long own, long other, int alpha, int beta, int depth) {
        int empties = Bitboards.empties(own, other);
        long moves = Bitboards.moves(own, other);
        if (moves == 0) {
            if (Bitboards.moves(other, own) == 0) {
                return Bitboards.finalLead(own, other) * Weights.DISC;
            }
            line[empties].pass();
            return -search(other, own, -beta, -alpha, depth);
        }
        if (depth == 0) {
            line[empties].setMoves(moves, Bitboards.moves(other, own));
            return weights.evaluate(line[empties], empties);
        }
        int[] order = orders[empties];
        int best = -INFINITY;
        for (int i = order(own, other, moves, depth > 1, order) - 1; i >= 0 && best < beta; i--) {
            int square = order[i] & Bitboards.SQUARES - 1;
            int value = after(own, other, square, Math.max(alpha, best), beta, depth - 1);
            if (value > best) {
                best = value;
                bestSquares[empties] = square;
            }
        }
        return best;
    }

    private int after(long own, long other, int square, int alpha, int beta, int depth) {
        int empties = Bitboards.empties(own, other);
        long flips = Bitboards.flips(own, other, square);
        line[empties - 1].follow(line[empties], square, flips);
        return -search(other ^ flips, own ^ flips ^ 1L << square, -beta, -alpha, depth);
    }

    /** Sorts the moves, best last, by their evaluation or else by the replies that they leave, and counts them. */
    private int order(long own, long other, long moves, boolean evaluates, int[] order) {
        int count = 0;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            int merit = evaluates ? after(own, other, square, -INFINITY, INFINITY, 0) : quietness(own, other, square);
            order[count++] = merit << SQUARE_BITS | square;
        }
        Arrays.sort(order, 0, count);
        return count;
    }

    private static int quietness(long own, long other, int square) {
        long flips = Bitboards.flips(own, other, square);
        long replies = Bitboards.moves(other ^ flips, own ^ flips ^ 1L << square);
        return 4 * ((int) (Bitboards.CORNERS >>> square & 1) - Long.bitCount(replies & Bitboards.CORNERS))
                - Long.bitCount(replies);
    }
}
