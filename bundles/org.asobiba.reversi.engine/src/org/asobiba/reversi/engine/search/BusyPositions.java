package org.asobiba.reversi.engine.search;

/**
 * The positions that threads are searching just now. All threads search the same tree, and each puts off the moves that
 * another has taken, by which time the table has their results (the method called ABDADA). A mark that is lost or left
 * over only changes the order of moves.
 */
final class BusyPositions {
    private static final int SIZE = 1 << 13;

    private final long[] hashes = new long[SIZE];

    void enter(long hash) {
        hashes[(int) hash & SIZE - 1] = hash;
    }

    void leave(long hash) {
        hashes[(int) hash & SIZE - 1] = 0;
    }

    /** Takes the best move that no other thread is searching, or else one that was put off. */
    int takeFree(MoveQueue moves, long own, long other) {
        while (true) {
            int square = moves.takeBest();
            long hash = TranspositionTable.hashAfter(own, other, square, moves.flips(square));
            if (hashes[(int) hash & SIZE - 1] != hash || !moves.putOff(square)) {
                return square;
            }
        }
    }
}
