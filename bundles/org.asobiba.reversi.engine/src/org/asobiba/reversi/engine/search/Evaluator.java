package org.asobiba.reversi.engine.search;

import java.util.Arrays;
import org.asobiba.reversi.engine.eval.Patterns;
import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.model.board.Bitboards;

/**
 * Evaluates the positions along the line that one thread is searching. It remembers recent values, because deepening,
 * move ordering and ProbCut ask for the same ones again and again.
 */
final class Evaluator {
    private static final int CACHE_BITS = 16;
    private static final int CACHE_SIZE = 1 << CACHE_BITS;
    private static final long VALUE_BITS = 0xFFFF;

    /** This is counted for a remembered value too, so that the work does not depend on earlier searches. */
    private static final int WORK = 3;

    private final Weights weights = Weights.trained();
    private final WorkMeter meter;

    /** By count of empty squares. */
    private final Patterns[] line = new Patterns[Bitboards.SQUARES + 1];

    /** The top of a hash, and a value. */
    private final long[] cache = new long[CACHE_SIZE];

    Evaluator(WorkMeter meter) {
        this.meter = meter;
        Arrays.setAll(line, empties -> new Patterns());
    }

    /** Starts the line at this position. */
    void enter(long own, long other) {
        meter.spend(0, 2);
        line[Bitboards.empties(own, other)].read(own, other);
    }

    /** Follows a move from the position that has so many empty squares. */
    void follow(int empties, int square, long flips) {
        line[empties - 1].follow(line[empties], square, flips);
    }

    /** Follows a pass, or takes one back. */
    void pass(int empties) {
        line[empties].pass();
    }

    /** The value of a position on the line. */
    int value(long own, long other) {
        meter.spend(0, 1);
        long hash = TranspositionTable.hash(own, other);
        long known = cache[(int) hash & CACHE_SIZE - 1];
        return ((known ^ hash) & ~VALUE_BITS) == 0 ? (short) known : evaluate(own, other, hash);
    }

    /** The value for the mover of a move from a position on the line. The line need not follow it. */
    int valueAfter(long own, long other, int square, long flips) {
        meter.spend(1, WORK);
        long hash = TranspositionTable.hashAfter(own, other, square, flips);
        long known = cache[(int) hash & CACHE_SIZE - 1];
        if (((known ^ hash) & ~VALUE_BITS) == 0) {
            return -(short) known;
        }
        follow(Bitboards.empties(own, other), square, flips);
        return -evaluate(other ^ flips, own ^ flips ^ 1L << square, hash);
    }

    private int evaluate(long own, long other, long hash) {
        long ownMoves = Bitboards.moves(own, other);
        long otherMoves = Bitboards.moves(other, own);
        int empties = Bitboards.empties(own, other);
        Patterns patterns = line[empties];
        int value;
        if (ownMoves != 0) {
            patterns.setMoves(ownMoves, otherMoves);
            value = weights.evaluate(patterns, empties);
        } else if (otherMoves != 0) {
            patterns.pass();
            value = -evaluate(other, own, TranspositionTable.hash(other, own));
            patterns.pass();
        } else {
            value = Bitboards.finalLead(own, other) * Weights.DISC;
        }
        cache[(int) hash & CACHE_SIZE - 1] = hash & ~VALUE_BITS | value & VALUE_BITS;
        return value;
    }
}
