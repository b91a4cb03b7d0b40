package org.asobiba.reversi.engine.search;

import org.asobiba.reversi.model.board.Bitboards;

/** Counts the flips on the last empty square by table: on a full line, one side's discs give the whole line. */
final class LastFlips {
    private static final long COLUMN_A = 0x0101_0101_0101_0101L;
    private static final long COLUMN_TO_ROW = 0x0102_0408_1020_4080L;

    /** At {@code 256 * place + own discs}, the flips on a line of eight. */
    private static final byte[] COUNTS = new byte[8 * 256];

    private static final long[] FALLING = new long[Bitboards.SQUARES];
    private static final long[] RISING = new long[Bitboards.SQUARES];

    static {
        for (int at = 0; at < COUNTS.length; at++) {
            int place = at >> 8;
            long own = at & 0xFF & ~(1 << place);
            COUNTS[at] = (byte) Long.bitCount(Bitboards.flips(own, 0xFF & ~own & ~(1 << place), place));
        }
        for (int square = 0; square < Bitboards.SQUARES; square++) {
            for (int to = 0; to < Bitboards.SQUARES; to++) {
                int across = to % 8 - square % 8;
                int down = to / 8 - square / 8;
                FALLING[square] |= across == down ? 1L << to : 0;
                RISING[square] |= across == -down ? 1L << to : 0;
            }
        }
    }

    private LastFlips() {}

    static int count(long own, int square) {
        int byColumn = (square & 7) << 8;
        int byRow = (square & 56) << 5;
        return COUNTS[byColumn + ((int) (own >>> (square & 56)) & 0xFF)]
                + COUNTS[byRow + (int) ((own >>> (square & 7) & COLUMN_A) * COLUMN_TO_ROW >>> 56)]
                + COUNTS[byColumn + (int) ((own & FALLING[square & 63]) * COLUMN_A >>> 56)]
                + COUNTS[byColumn + (int) ((own & RISING[square & 63]) * COLUMN_A >>> 56)];
    }
}
