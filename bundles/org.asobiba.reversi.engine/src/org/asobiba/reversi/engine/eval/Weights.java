package org.asobiba.reversi.engine.eval;

/**
 * What each pattern is worth at each stage of the game, in eighths of a disc.
 *
 * <p>A stage is the odd or the even half of six successive counts of empty squares, since who moves last changes what a
 * pattern is worth.
 */
public final class Weights {
    /** The value of a lead of one disc. */
    public static final int DISC = 8;

    /** How many successive counts of empty squares share a pair of stages. */
    public static final int BAND = 6;

    /** How many tables there are. */
    public static final int STAGES = 20;

    /** An estimate stays short of a wipe-out, so that a real one is always preferred. */
    private static final int LIMIT = 64 * DISC - 1;

    private final byte[][] tables = new byte[STAGES][Patterns.TABLE_SIZE];

    /** The stage of a position with this many empty squares. */
    public static int stage(int empties) {
        return Math.min((empties - 1) / BAND * 2, STAGES - 2) + (empties & 1);
    }

    /** The mover's expected lead at the end of the game. */
    public int evaluate(Patterns patterns, int stage) {
        return Math.max(-LIMIT, Math.min(LIMIT, patterns.sum(tables[stage])));
    }

    /** A stage's own table, for filling it. */
    public byte[] table(int stage) {
        return tables[stage];
    }
}
