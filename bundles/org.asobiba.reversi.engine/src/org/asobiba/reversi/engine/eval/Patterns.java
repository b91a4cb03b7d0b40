package org.asobiba.reversi.engine.eval;

import org.asobiba.reversi.model.board.Bitboards;

/**
 * The contents of every {@link PatternShape} in one position, from the mover's side.
 *
 * <p>A search keeps one of these for each ply and derives it from the one before, which is several times quicker than
 * reading the board. The four rotations of a shape share a {@code long}, so one addition updates them all.
 */
public final class Patterns {
    private static final int SHAPES = 12;
    private static final int LANE_BITS = 16;
    private static final int LANE = (1 << LANE_BITS) - 1;

    /** How many weights add up to the value of a position. */
    public static final int COUNT = SHAPES * PatternShape.ROTATIONS;

    /** At {@code SHAPES * square + shape}, the square's place value in each rotation. */
    private static final long[] PLACES = new long[Bitboards.SQUARES * SHAPES];

    /** The contents on an empty board, where every digit is 1. */
    private static final long[] EMPTY = new long[SHAPES];

    /** Where each shape's weights start in a stage's table. */
    private static final int[] OFFSETS = new int[SHAPES + 1];

    static {
        for (PatternShape shape : PatternShape.values()) {
            int index = shape.ordinal();
            OFFSETS[index + 1] = OFFSETS[index] + shape.size();
            for (int square = 0; square < Bitboards.SQUARES; square++) {
                for (int rotation = 0; rotation < PatternShape.ROTATIONS; rotation++) {
                    PLACES[SHAPES * square + index] |=
                            (long) shape.placeValue(square, rotation) << LANE_BITS * rotation;
                }
                EMPTY[index] += PLACES[SHAPES * square + index];
            }
        }
    }

    /** How many weights a stage's table holds. */
    public static final int TABLE_SIZE = OFFSETS[SHAPES];

    private final long[] contents = new long[SHAPES];

    /** For each slot of a stage's table, the slot of its mirror image, which has the same weight. */
    public static int[] mirrorSlots() {
        int[] slots = new int[TABLE_SIZE];
        for (PatternShape shape : PatternShape.values()) {
            int offset = OFFSETS[shape.ordinal()];
            int[] images = shape.mirrorImages();
            for (int i = 0; i < images.length; i++) {
                slots[offset + i] = offset + images[i];
            }
        }
        return slots;
    }

    /** Reads a position afresh. */
    public void read(long own, long other) {
        System.arraycopy(EMPTY, 0, contents, 0, SHAPES);
        add(own, -1);
        add(other, 1);
    }

    /** Becomes the position after a move, as the next player sees it. */
    public void follow(Patterns before, int square, long flips) {
        long[] from = before.contents;
        long[] to = contents;
        int placed = SHAPES * square;
        int flipped = SHAPES * Long.numberOfTrailingZeros(flips);
        for (int shape = 0; shape < SHAPES; shape++) {
            to[shape] = 2 * (EMPTY[shape] + PLACES[flipped + shape]) + PLACES[placed + shape] - from[shape];
        }
        add(flips & flips - 1, 2);
    }

    /** Becomes the position after a pass. */
    public void followPass(Patterns before) {
        for (int shape = 0; shape < SHAPES; shape++) {
            contents[shape] = 2 * EMPTY[shape] - before.contents[shape];
        }
    }

    /** The slot in a stage's table of one of the {@link #COUNT} patterns. */
    public int slot(int pattern) {
        int shape = pattern / PatternShape.ROTATIONS;
        return OFFSETS[shape] + ((int) (contents[shape] >>> LANE_BITS * (pattern % PatternShape.ROTATIONS)) & LANE);
    }

    int sum(byte[] table) {
        int sum = 0;
        for (int shape = 0; shape < SHAPES; shape++) {
            long lanes = contents[shape];
            int offset = OFFSETS[shape];
            sum += table[offset + ((int) lanes & LANE)]
                    + table[offset + ((int) lanes >>> LANE_BITS)]
                    + table[offset + ((int) (lanes >>> 2 * LANE_BITS) & LANE)]
                    + table[offset + (int) (lanes >>> 3 * LANE_BITS)];
        }
        return sum;
    }

    private void add(long squares, int times) {
        long[] to = contents;
        for (long rest = squares; rest != 0; rest &= rest - 1) {
            int at = SHAPES * Long.numberOfTrailingZeros(rest);
            for (int shape = 0; shape < SHAPES; shape++) {
                to[shape] += times * PLACES[at + shape];
            }
        }
    }
}
