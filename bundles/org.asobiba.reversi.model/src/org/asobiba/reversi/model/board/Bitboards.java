package org.asobiba.reversi.model.board;

/**
 * The rules of Reversi on bare bitboards, for code that cannot afford an object for each position.
 *
 * <p>Bit 0 is a1, bit 7 is h1 and bit 63 is h8. {@code own} holds the mover's discs and {@code other} the opponent's.
 */
public final class Bitboards {
    /** The squares of the board. */
    public static final int SQUARES = 64;

    /** The four corners. */
    public static final long CORNERS = 0x8100_0000_0000_0081L;

    /** The squares of the four edges, corners included. */
    public static final long EDGES = 0xFF81_8181_8181_81FFL;

    private static final long INNER_COLUMNS = 0x7E7E_7E7E_7E7E_7E7EL;
    private static final long COLUMN_A = 0x0101_0101_0101_0101L;
    private static final long COLUMN_H = COLUMN_A << 7;

    /** Column and row steps. The first four lead to higher bits. */
    private static final int[][] STEPS = {{1, 0}, {-1, 1}, {0, 1}, {1, 1}, {-1, 0}, {1, -1}, {0, -1}, {-1, -1}};

    /** At {@code 8 * square + direction}, the squares from there to the edge. */
    private static final long[] RAYS = rays();

    private Bitboards() {}

    /** The squares on which the mover may play. */
    public static long moves(long own, long other) {
        long inner = other & INNER_COLUMNS;
        long ends = beyondRuns(own, inner, 1)
                | beyondRuns(own, inner, 7)
                | beyondRuns(own, other, 8)
                | beyondRuns(own, inner, 9);
        return ends & ~(own | other);
    }

    /** The discs that a move on this empty square turns over: none if the move is illegal. */
    public static long flips(long own, long other, int square) {
        // The mask lets the JIT compiler drop its bounds checks.
        int at = (square & 63) << 3;
        long stops = ~other;
        return flipsUp(own, stops, RAYS[at])
                | flipsUp(own, stops, RAYS[at + 1])
                | flipsUp(own, stops, RAYS[at + 2])
                | flipsUp(own, stops, RAYS[at + 3])
                | flipsDown(own, stops, RAYS[at + 4])
                | flipsDown(own, stops, RAYS[at + 5])
                | flipsDown(own, stops, RAYS[at + 6])
                | flipsDown(own, stops, RAYS[at + 7]);
    }

    /** The mover's lead if the game ended here, with the empty squares going to the winner. */
    public static int finalLead(long own, long other) {
        int lead = Long.bitCount(own) - Long.bitCount(other);
        return lead + Integer.signum(lead) * empties(own, other);
    }

    /** How many squares are empty. */
    public static int empties(long own, long other) {
        return SQUARES - Long.bitCount(own | other);
    }

    /** These squares and all that touch them. */
    public static long around(long squares) {
        long wide = squares | (squares << 1 & ~COLUMN_A) | (squares >>> 1 & ~COLUMN_H);
        return wide | wide << 8 | wide >>> 8;
    }

    /** The squares just past each run of {@code other} that starts beside {@code own}, both ways along a line. */
    private static long beyondRuns(long own, long other, int step) {
        long pairs = other & other << step;
        long up = other & own << step;
        up |= other & up << step;
        up |= pairs & up << 2 * step;
        up |= pairs & up << 2 * step;
        pairs >>>= step;
        long down = other & own >>> step;
        down |= other & down >>> step;
        down |= pairs & down >>> 2 * step;
        down |= pairs & down >>> 2 * step;
        return up << step | down >>> step;
    }

    private static long flipsUp(long own, long stops, long ray) {
        long onRay = stops & ray;
        long below = (onRay & -onRay & own) - 1;
        // With no disc to close the run, below is -1, and adding its sign bit clears it without a branch.
        return (below + (below >>> 63)) & ray;
    }

    private static long flipsDown(long own, long stops, long ray) {
        long closing = Long.MIN_VALUE >>> Long.numberOfLeadingZeros(stops & ray) & own;
        return -closing << 1 & ray;
    }

    private static long[] rays() {
        long[] rays = new long[SQUARES * STEPS.length];
        for (int at = 0; at < rays.length; at++) {
            int[] step = STEPS[at % STEPS.length];
            int square = at / STEPS.length;
            int column = square % 8 + step[0];
            int row = square / 8 + step[1];
            while (column >= 0 && column < 8 && row >= 0 && row < 8) {
                rays[at] |= 1L << 8 * row + column;
                column += step[0];
                row += step[1];
            }
        }
        return rays;
    }
}
