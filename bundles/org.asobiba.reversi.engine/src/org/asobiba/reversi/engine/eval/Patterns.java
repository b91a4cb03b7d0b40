package org.asobiba.reversi.engine.eval;

import java.util.Arrays;
import org.asobiba.reversi.model.board.Bitboards;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.Symmetry;

/**
 * The contents of every {@link PatternShape} in one position, from the mover's side and from each corner.
 *
 * <p>A corner has two views, one along each of its edges. A pattern's contents pick a pair of slots in the table of
 * weights, one for each view. A shape that is not symmetric gives a corner two patterns, with the views swapped.
 *
 * <p>A search keeps one of these for each ply and derives it from the one before, which is several times quicker than
 * reading the board. The four corners share a {@code long}, so one addition updates them all.
 */
public final class Patterns {
    /** The corners of the board. */
    public static final int CORNERS = 4;

    /** The views of all the corners. */
    public static final int VIEWS = 2 * CORNERS;

    /** How many patterns a corner has. */
    public static final int COUNT = 17;

    /** The first so many are of discs, and the last two of moves. */
    private static final int OF_DISCS = COUNT - 2;

    private static final int LANE_BITS = 16;
    private static final int LANE = (1 << LANE_BITS) - 1;
    private static final int QUARTER = 0x070F_0F0F;

    /**
     * At {@code OF_DISCS * square + pattern}, the square's place value as each corner sees it. Square 64, which an empty
     * bitboard gives, has zeros.
     */
    private static final long[] PLACES = new long[(Bitboards.SQUARES + 1) * OF_DISCS];

    /** At {@code OF_DISCS * (256 * row + squares) + pattern}, the sum of the place values of some of a row's squares. */
    private static final long[] ROW_PLACES = new long[Square.SIDE * 256 * OF_DISCS];

    /** The contents on an empty board, where every digit is 1. */
    private static final long[] EMPTY = new long[OF_DISCS];

    /** The first view's slot for contents of 0. */
    private static final int[] FIRST_SLOTS = new int[COUNT];

    /** How many slots the table of weights has. */
    public static final int SLOTS = layOut();

    /** Where {@link Weights}, which threads share, does its sums. */
    final long[] sums = new long[VIEWS * Weights.UNITS / Long.BYTES];

    private final long[] contents = new long[COUNT];
    private final int[] slots = new int[CORNERS * COUNT];

    /** For each slot, the one that holds its weights: a symmetric shape's second view is the first of its image. */
    public static int[] sourceSlots() {
        int[] sources = new int[SLOTS];
        Arrays.setAll(sources, slot -> slot);
        int first = 0;
        for (PatternShape shape : PatternShape.values()) {
            int[] images = shape.isSymmetric() ? shape.mirrorImages() : new int[0];
            for (int i = 0; i < images.length; i++) {
                sources[first + 2 * i + 1] = first + 2 * images[i];
            }
            first += 2 * shape.size();
        }
        return sources;
    }

    /** Reads a position's discs afresh. */
    public void read(long own, long other) {
        System.arraycopy(EMPTY, 0, contents, 0, OF_DISCS);
        for (int row = 0; row < Square.SIDE; row += 2) {
            int own0 = rowPlaces(own, row);
            int own1 = rowPlaces(own, row + 1);
            int other0 = rowPlaces(other, row);
            int other1 = rowPlaces(other, row + 1);
            for (int i = 0; i < OF_DISCS; i++) {
                contents[i] +=
                        ROW_PLACES[other0 + i] + ROW_PLACES[other1 + i] - ROW_PLACES[own0 + i] - ROW_PLACES[own1 + i];
            }
        }
    }

    /** Becomes the position after a move, as the next player sees it. */
    public void follow(Patterns before, int square, long flips) {
        long[] from = before.contents;
        long[] to = contents;
        int placed = OF_DISCS * square;
        // Most moves turn three discs at most, and taking three every time is quicker than asking how many.
        int first = OF_DISCS * Long.numberOfTrailingZeros(flips);
        long rest = flips & flips - 1;
        int second = OF_DISCS * Long.numberOfTrailingZeros(rest);
        rest &= rest - 1;
        int third = OF_DISCS * Long.numberOfTrailingZeros(rest);
        for (int i = 0; i < OF_DISCS; i++) {
            to[i] = 2 * (EMPTY[i] + PLACES[first + i] + PLACES[second + i] + PLACES[third + i])
                    + PLACES[placed + i]
                    - from[i];
        }
        for (rest &= rest - 1; rest != 0; rest &= rest - 1) {
            int at = OF_DISCS * Long.numberOfTrailingZeros(rest);
            for (int i = 0; i < OF_DISCS; i++) {
                to[i] += 2 * PLACES[at + i];
            }
        }
    }

    /** Becomes the position after a pass. */
    public void pass() {
        for (int i = 0; i < OF_DISCS; i++) {
            contents[i] = 2 * EMPTY[i] - contents[i];
        }
    }

    /** Takes the moves that each side has, which only a position that is evaluated needs. */
    public void setMoves(long ownMoves, long otherMoves) {
        contents[OF_DISCS] = quarters(ownMoves);
        contents[OF_DISCS + 1] = quarters(otherMoves);
    }

    /** A pattern's slot for a corner's first view. The second view's is {@code slot ^ 1}. */
    public int slot(int pattern, int corner) {
        return FIRST_SLOTS[pattern] + 2 * ((int) (contents[pattern] >>> LANE_BITS * corner) & LANE);
    }

    /** Every {@link #slot}, corner by corner, until the next call. */
    int[] slots() {
        for (int pattern = 0; pattern < COUNT; pattern++) {
            slots[pattern] = slot(pattern, 0);
            slots[COUNT + pattern] = slot(pattern, 1);
            slots[2 * COUNT + pattern] = slot(pattern, 2);
            slots[3 * COUNT + pattern] = slot(pattern, 3);
        }
        return slots;
    }

    private static int rowPlaces(long discs, int row) {
        return OF_DISCS * (256 * row + ((int) (discs >>> Square.SIDE * row) & 0xFF));
    }

    /** The corners are in the order of the first four of {@link Symmetry}. */
    private static long quarters(long moves) {
        long turned = Long.reverse(moves);
        return quarter(moves)
                | quarter(Long.reverseBytes(turned)) << LANE_BITS
                | quarter(Long.reverseBytes(moves)) << 2 * LANE_BITS
                | quarter(turned) << 3 * LANE_BITS;
    }

    private static long quarter(long moves) {
        long rows = moves & QUARTER;
        return (rows | rows >>> 12) & LANE;
    }

    private static int layOut() {
        int pattern = 0;
        int slots = 0;
        for (PatternShape shape : PatternShape.values()) {
            for (int view = 0; view < (shape.isSymmetric() ? 1 : 2); view++) {
                if (pattern < OF_DISCS) {
                    place(pattern, shape, view == 0 ? Symmetry.IDENTITY : Symmetry.DIAGONAL);
                }
                FIRST_SLOTS[pattern++] = slots + view;
            }
            slots += 2 * shape.size();
        }
        return slots;
    }

    private static void place(int pattern, PatternShape shape, Symmetry view) {
        for (Square square : Square.values()) {
            int at = OF_DISCS * square.index() + pattern;
            for (int corner = 0; corner < CORNERS; corner++) {
                Square seen = view.apply(Symmetry.ALL.get(corner).apply(square));
                PLACES[at] |= (long) shape.placeValue(seen) << LANE_BITS * corner;
            }
            EMPTY[pattern] += PLACES[at];
            int known = 1 << square.column();
            int row = OF_DISCS * 256 * square.row() + pattern;
            for (int squares = known; squares < 2 * known; squares++) {
                ROW_PLACES[row + OF_DISCS * squares] = ROW_PLACES[row + OF_DISCS * (squares - known)] + PLACES[at];
            }
        }
    }
}
