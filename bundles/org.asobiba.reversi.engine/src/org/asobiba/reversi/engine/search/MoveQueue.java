package org.asobiba.reversi.engine.search;

import java.util.Arrays;
import org.asobiba.reversi.model.board.Bitboards;

/** The moves of one position, handed out best first. Most searches want only the first, so nothing is sorted ahead. */
final class MoveQueue {
    private static final int SQUARE_BITS = 6;

    private final int[] keys = new int[Bitboards.SQUARES];
    private final long[] flips = new long[Bitboards.SQUARES];
    private int size;
    private long putOff;

    /** A list for each count of empty squares: a line of play never needs two with the same count. */
    static MoveQueue[] forEachCountOfEmpties() {
        MoveQueue[] lists = new MoveQueue[Bitboards.SQUARES + 1];
        Arrays.setAll(lists, empties -> new MoveQueue());
        return lists;
    }

    void clear() {
        size = 0;
        putOff = 0;
    }

    void add(int square, long flipped, int merit) {
        keys[size++] = merit << SQUARE_BITS | square;
        flips[square] = flipped;
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Removes the move with the most merit, and gives its square. */
    int takeBest() {
        int last = --size;
        int best = keys[last];
        for (int i = 0; i < last; i++) {
            int key = keys[i];
            keys[i] = Math.min(key, best);
            best = Math.max(key, best);
        }
        return best & Bitboards.SQUARES - 1;
    }

    /** Puts a move that was taken back behind all the others, unless that was done before. */
    boolean putOff(int square) {
        if ((putOff >>> square & 1) != 0) {
            return false;
        }
        putOff |= 1L << square;
        add(square, flips[square], Short.MIN_VALUE - Long.bitCount(putOff));
        return true;
    }

    long flips(int square) {
        return flips[square];
    }
}
