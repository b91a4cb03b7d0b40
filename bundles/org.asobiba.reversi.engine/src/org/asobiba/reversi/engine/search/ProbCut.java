package org.asobiba.reversi.engine.search;

import org.asobiba.reversi.engine.eval.Weights;

/**
 * When a shallow search may stand in for a deep one: it must land outside the window by some standard deviations of the
 * difference between the two. The trainer's {@code probcut} command measures those and prints the figures used here.
 */
public final class ProbCut {
    /** The midgame search cuts at so many standard deviations. */
    private static final double MIDGAME_DEVIATIONS = 0.9;

    /** Below this depth the evaluation itself stands in for the search, and is further off by this factor. */
    private static final int SEARCHED_DEPTH = 3;

    private static final double UNSEARCHED_FACTOR = 1.3;

    /** The deviation in discs, which falls as more squares are empty. */
    private static final double FULL_BOARD_DEVIATION = 4.8;

    private static final double DEVIATION_PER_EMPTY = 0.065;

    /** Against the end of the game it hardly varies, as the shallow search goes deeper with the empty squares. */
    private static final double DEVIATION_TO_END = 6.0;

    private static final int UNSEARCHED_EMPTIES = 10;
    private static final int EMPTIES_PER_PLY = 3;

    private ProbCut() {}

    /** The depth of the search that stands in for one of this depth. */
    public static int shallowDepth(int depth) {
        return depth < SEARCHED_DEPTH ? 0 : depth / 4 * 2 + depth % 2;
    }

    /** The depth of the search that stands in for one to the end of the game. */
    public static int shallowDepthToEnd(int empties) {
        return Math.max(0, (empties - UNSEARCHED_EMPTIES) / EMPTIES_PER_PLY);
    }

    static int margin(int empties, int depth) {
        double deviation = FULL_BOARD_DEVIATION - DEVIATION_PER_EMPTY * empties;
        return (int) (MIDGAME_DEVIATIONS * Weights.DISC * deviation * (depth < SEARCHED_DEPTH ? UNSEARCHED_FACTOR : 1));
    }

    static int marginToEnd(double deviations) {
        return (int) (deviations * Weights.DISC * DEVIATION_TO_END);
    }
}
