package org.asobiba.reversi.engine.search;

import org.asobiba.reversi.model.board.Bitboards;

/** Parts of the board that matter for the order in which moves are tried. */
final class Regions {

    /** The squares that touch a corner. */
    private static final long BESIDE_CORNERS = Bitboards.around(Bitboards.CORNERS) & ~Bitboards.CORNERS;

    private static final long TOP_LEFT = 0x0F0F_0F0FL;

    /** How promising each square of the top-left quarter is, all else being equal. */
    private static final int[][] QUARTER_MERITS = {{18, 4, 16, 12}, {4, 2, 6, 8}, {16, 6, 14, 10}, {12, 8, 10, 0}};

    private static final byte[] MERITS = new byte[Bitboards.SQUARES];

    static {
        for (int square = 0; square < MERITS.length; square++) {
            int row = square / 8;
            int column = square % 8;
            MERITS[square] = (byte) QUARTER_MERITS[Math.min(row, 7 - row)][Math.min(column, 7 - column)];
        }
    }

    private Regions() {}

    static int merit(int square) {
        return MERITS[square & 63];
    }

    /** How many moves there are, with corners counting twice. */
    static int weighMoves(long moves) {
        return Long.bitCount(moves) + Long.bitCount(moves & Bitboards.CORNERS);
    }

    /** A corner if there is one among these moves, and a square beside a corner only if there is nothing else. */
    static int likeliest(long moves) {
        return Long.numberOfTrailingZeros(prefer(prefer(moves, ~BESIDE_CORNERS), Bitboards.CORNERS));
    }

    /** The preferred ones among these moves, or all of them if none is. */
    static long prefer(long moves, long preferred) {
        long both = moves & preferred;
        return both == 0 ? moves : both;
    }

    /** The quarter of the board that holds this square. */
    static long quadrant(int square) {
        return TOP_LEFT << (square & 36);
    }

    /** The quarters with an odd number of empty squares, where the mover can expect to play last. */
    static long oddQuadrants(long empty) {
        return ifOdd(empty, quadrant(0))
                | ifOdd(empty, quadrant(7))
                | ifOdd(empty, quadrant(56))
                | ifOdd(empty, quadrant(63));
    }

    private static long ifOdd(long empty, long quadrant) {
        return -(Long.bitCount(empty & quadrant) & 1) & quadrant;
    }
}
