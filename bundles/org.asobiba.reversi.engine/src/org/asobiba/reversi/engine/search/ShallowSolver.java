package org.asobiba.reversi.engine.search;

import org.asobiba.reversi.model.board.Bitboards;

/**
 * Solves the last few squares, where a table or a careful order of moves costs more than it saves.
 *
 * <p>Every search here asks only whether the mover's final lead in discs is above {@code alpha}. An answer above it is a
 * lower bound, and any other is an upper bound.
 */
final class ShallowSolver {
    private static final int NO_MOVE = -Bitboards.SQUARES - 1;
    private static final long[] NEIGHBOURS = new long[Bitboards.SQUARES];

    static {
        for (int square = 0; square < NEIGHBOURS.length; square++) {
            NEIGHBOURS[square] = Bitboards.around(1L << square);
        }
    }

    private int nodes;

    /** How many positions were visited since the last call. */
    int takeNodes() {
        int taken = nodes;
        nodes = 0;
        return taken;
    }

    /** A bound on the mover's final lead, on the side of {@code alpha} on which the lead lies. */
    int bound(long own, long other, int alpha) {
        long empty = ~(own | other);
        int empties = Long.bitCount(empty);
        return switch (empties) {
            case 0 -> Bitboards.finalLead(own, other);
            case 1 -> lastOne(own, alpha, first(empty));
            case 2 -> lastTwo(own, other, alpha, first(empty), first(empty & empty - 1));
            case 3 -> lastThree(own, other, alpha, Regions.oddQuadrants(empty));
            default -> several(own, other, alpha, Regions.oddQuadrants(empty), empties);
        };
    }

    private int several(long own, long other, int alpha, long odd, int empties) {
        nodes++;
        int ceiling = Stability.ceiling(own, other, alpha);
        if (ceiling <= alpha) {
            return ceiling;
        }
        long moves = Bitboards.moves(own, other);
        if (moves == 0) {
            return Bitboards.moves(other, own) == 0
                    ? Bitboards.finalLead(own, other)
                    : -several(other, own, -alpha - 1, odd, empties);
        }
        int best = NO_MOVE;
        do {
            int square = Regions.likeliest(Regions.prefer(moves, odd));
            long disc = 1L << square;
            moves ^= disc;
            long flips = Bitboards.flips(own, other, square);
            long nextOdd = odd ^ Regions.quadrant(square);
            int score = empties == 4
                    ? -lastThree(other ^ flips, own ^ flips ^ disc, -alpha - 1, nextOdd)
                    : -several(other ^ flips, own ^ flips ^ disc, -alpha - 1, nextOdd, empties - 1);
            if (score > alpha) {
                return score;
            }
            best = Math.max(best, score);
        } while (moves != 0);
        return best;
    }

    private int lastThree(long own, long other, int alpha, long odd) {
        nodes++;
        int ceiling = Stability.ceiling(own, other, alpha);
        if (ceiling <= alpha) {
            return ceiling;
        }
        long empty = ~(own | other);
        int a = first(empty & odd);
        empty ^= 1L << a;
        int b = first(empty);
        int c = first(empty & empty - 1);
        int best = bestOfThree(own, other, alpha, a, b, c);
        if (best != NO_MOVE) {
            return best;
        }
        best = bestOfThree(other, own, -alpha - 1, a, b, c);
        return best == NO_MOVE ? Bitboards.finalLead(own, other) : -best;
    }

    private int bestOfThree(long own, long other, int alpha, int a, int b, int c) {
        int best = thirdLast(own, other, alpha, a, b, c);
        if (best <= alpha) {
            best = Math.max(best, thirdLast(own, other, alpha, b, a, c));
        }
        return best > alpha ? best : Math.max(best, thirdLast(own, other, alpha, c, a, b));
    }

    private int thirdLast(long own, long other, int alpha, int square, int a, int b) {
        long flips = flips(own, other, square);
        return flips == 0 ? NO_MOVE : -lastTwo(other ^ flips, own ^ flips ^ 1L << square, -alpha - 1, a, b);
    }

    private int lastTwo(long own, long other, int alpha, int a, int b) {
        nodes++;
        int best = bestOfTwo(own, other, alpha, a, b);
        if (best != NO_MOVE) {
            return best;
        }
        best = bestOfTwo(other, own, -alpha - 1, a, b);
        return best == NO_MOVE ? Bitboards.finalLead(own, other) : -best;
    }

    private int bestOfTwo(long own, long other, int alpha, int a, int b) {
        long flips = flips(own, other, a);
        int best = flips == 0 ? NO_MOVE : -lastOne(other ^ flips, -alpha - 1, b);
        if (best > alpha) {
            return best;
        }
        flips = flips(own, other, b);
        return flips == 0 ? best : Math.max(best, -lastOne(other ^ flips, -alpha - 1, a));
    }

    private int lastOne(long own, int alpha, int square) {
        nodes++;
        int leadWithSquare = 2 * Long.bitCount(own) - 62;
        int flips = LastFlips.count(own, square);
        if (flips != 0) {
            return leadWithSquare + 2 * flips;
        }
        int ifNobodyPlays = leadWithSquare > 0 ? leadWithSquare : leadWithSquare - 2;
        if (ifNobodyPlays <= alpha) {
            return ifNobodyPlays;
        }
        flips = LastFlips.count(~own, square);
        return flips == 0 ? ifNobodyPlays : leadWithSquare - 2 - 2 * flips;
    }

    private static long flips(long own, long other, int square) {
        return (NEIGHBOURS[square & 63] & other) == 0 ? 0 : Bitboards.flips(own, other, square);
    }

    private static int first(long squares) {
        return Long.numberOfTrailingZeros(squares);
    }
}
