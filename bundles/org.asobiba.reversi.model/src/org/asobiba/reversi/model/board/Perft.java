package org.asobiba.reversi.model.board;

/** Counts the lines of play of a given length, which checks move generation against published counts. */
public final class Perft {
    private Perft() {}

    /** How many lines have exactly this many plies. A pass is a ply, and a game that ends sooner counts for nothing. */
    public static long count(Position position, int plies) {
        if (plies < 0) {
            throw new IllegalArgumentException("plies must not be negative: " + plies);
        }
        return plies == 0 ? 1 : count(position.own(), position.other(), plies);
    }

    private static long count(long own, long other, int plies) {
        long moves = Bitboards.moves(own, other);
        if (moves == 0) {
            if (Bitboards.moves(other, own) == 0) {
                return 0;
            }
            return plies == 1 ? 1 : count(other, own, plies - 1);
        }
        if (plies == 1) {
            return Long.bitCount(moves);
        }
        long lines = 0;
        for (; moves != 0; moves &= moves - 1) {
            int square = Long.numberOfTrailingZeros(moves);
            long flips = Bitboards.flips(own, other, square);
            lines += count(other ^ flips, own ^ flips ^ 1L << square, plies - 1);
        }
        return lines;
    }
}
