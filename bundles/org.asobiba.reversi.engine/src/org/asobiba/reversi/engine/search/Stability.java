package org.asobiba.reversi.engine.search;

import org.asobiba.reversi.model.board.Bitboards;

/**
 * Finds discs that can never be turned over, which put a ceiling on the other side's score. It runs at every node, so it
 * finds fewer than {@link org.asobiba.reversi.model.board.StableDiscs}, which tries every way of filling an edge.
 */
final class Stability {
    private static final long COLUMN_A = 0x0101_0101_0101_0101L;
    private static final long SIDES = COLUMN_A | COLUMN_A << 7;
    private static final long TOP_AND_BOTTOM = 0xFF00_0000_0000_00FFL;

    /** Some discs are always unstable, so the test is wasted unless there are more than enough by this much lead. */
    private static final int SPARE_LEAD = 12;

    private Stability() {}

    /** A lead that the mover cannot exceed. It is worked out only when it may well be {@code alpha} or less. */
    static int ceiling(long own, long other, int alpha) {
        return Bitboards.SQUARES - 2 * Long.bitCount(other) > alpha - SPARE_LEAD
                ? Bitboards.SQUARES
                : Bitboards.SQUARES - 2 * Long.bitCount(stable(other, own | other));
    }

    /** Those of these discs that, on each of their four lines, touch the border or a stable disc, or fill the line. */
    static long stable(long discs, long occupied) {
        long rows = fullRows(occupied) | SIDES;
        long columns = fullColumns(occupied) | TOP_AND_BOTTOM;
        long rising = ~alongRising(~occupied) | Bitboards.EDGES;
        long falling = ~alongFalling(~occupied) | Bitboards.EDGES;
        long stable = discs & rows & columns & rising & falling;
        long before = 0;
        while (stable != before) {
            before = stable;
            stable = discs
                    & (rows | before << 1 | before >>> 1)
                    & (columns | before << 8 | before >>> 8)
                    & (rising | before << 7 | before >>> 7)
                    & (falling | before << 9 | before >>> 9);
        }
        return stable;
    }

    private static long fullRows(long occupied) {
        long full = occupied & occupied >>> 4;
        full &= full >>> 2;
        full &= full >>> 1;
        return (full & COLUMN_A) * 0xFF;
    }

    private static long fullColumns(long occupied) {
        long full = occupied & Long.rotateLeft(occupied, 32);
        full &= Long.rotateLeft(full, 16);
        return full & Long.rotateLeft(full, 8);
    }

    private static long alongRising(long squares) {
        long spread = squares | squares << 7 & 0x7F * COLUMN_A | squares >>> 7 & 0xFE * COLUMN_A;
        spread |= spread << 14 & 0x3F * COLUMN_A | spread >>> 14 & 0xFC * COLUMN_A;
        return spread | spread << 28 & 0x0F * COLUMN_A | spread >>> 28 & 0xF0 * COLUMN_A;
    }

    private static long alongFalling(long squares) {
        long spread = squares | squares << 9 & 0xFE * COLUMN_A | squares >>> 9 & 0x7F * COLUMN_A;
        spread |= spread << 18 & 0xFC * COLUMN_A | spread >>> 18 & 0x3F * COLUMN_A;
        return spread | spread << 36 & 0xF0 * COLUMN_A | spread >>> 36 & 0x0F * COLUMN_A;
    }
}
