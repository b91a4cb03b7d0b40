package org.asobiba.reversi.engine.search;

/**
 * A transposition table: bounds and the best move for positions already searched.
 *
 * <p>An entry is a packed {@code long}, and beside it that value XOR a 64-bit hash. So threads share the table without
 * locks: an entry that two wrote at once matches no hash. Of the two entries in a bucket, the older or the cheaper gives
 * way. The draft says how thorough a search was, and an entry serves any search whose draft is no greater.
 */
final class TranspositionTable {
    /** What {@link #find} gives for an unknown position. It reads as no move, at a draft below every search's. */
    static final long MISSING = 0;

    static final int NO_MOVE = -1;

    private static final int BUCKET = 4;
    private static final int MOVE_SHIFT = 22;
    private static final int DRAFT_SHIFT = 29;
    private static final int COST_SHIFT = 35;
    private static final int AGE_SHIFT = 41;
    private static final int LAST_AGE = 1 << 20;
    private static final int BOUND_BITS = 11;
    private static final int BOUND_MASK = (1 << BOUND_BITS) - 1;
    private static final int UNBOUNDED = BOUND_MASK / 2;

    private long[] slots = {};
    private int mask;
    private long age;

    /** An entry below this is from before the table was last cleared. */
    private long oldest;

    /** Forgets everything, and makes room for {@code 2^bits} entries. */
    void clear(int bits) {
        int length = 2 << bits;
        if (slots.length < length || age >= LAST_AGE) {
            slots = new long[length];
            age = 0;
        }
        mask = length - BUCKET;
        oldest = ++age << AGE_SHIFT;
    }

    /** Begins a search that may use the entries of earlier ones, unless the table has to grow. */
    void keep(int bits) {
        if (mask + BUCKET < 2 << bits || age >= LAST_AGE) {
            clear(bits);
        } else {
            age++;
        }
    }

    static long hash(long own, long other) {
        long mixed = (own ^ own >>> 32) * 0x9E37_79B9_7F4A_7C15L;
        mixed = (mixed ^ mixed >>> 29 ^ other) * 0xBF58_476D_1CE4_E5B9L;
        mixed = (mixed ^ mixed >>> 32 ^ other >>> 27) * 0x94D0_49BB_1331_11EBL;
        return mixed ^ mixed >>> 31;
    }

    /** The hash of the position after a move. */
    static long hashAfter(long own, long other, int square, long flips) {
        return hash(other ^ flips, own ^ flips ^ 1L << square);
    }

    long find(long hash) {
        int at = (int) hash & mask;
        long entry = read(at, hash);
        return entry != MISSING ? entry : read(at + 2, hash);
    }

    /** Records what a search between {@code alpha} and {@code beta} found. {@code cost} is from 0 to 63. */
    void store(long hash, int draft, int cost, int alpha, int beta, int score, int move) {
        int at = placeFor(hash);
        long old = read(at, hash);
        int lower = score > alpha ? score : -UNBOUNDED;
        int upper = score < beta ? score : UNBOUNDED;
        if (draft(old) > draft) {
            return;
        }
        if (draft(old) == draft && lower <= upper(old) && upper >= lower(old)) {
            lower = Math.max(lower, lower(old));
            upper = Math.min(upper, upper(old));
        }
        int kept = score <= alpha && old != MISSING ? move(old) : move;
        long entry = age << AGE_SHIFT
                | (long) cost << COST_SHIFT
                | (long) draft << DRAFT_SHIFT
                | (long) (kept + 1) << MOVE_SHIFT
                | (long) (upper + UNBOUNDED) << BOUND_BITS
                | lower + UNBOUNDED;
        slots[at] = hash ^ entry;
        slots[at + 1] = entry;
    }

    static int lower(long entry) {
        return ((int) entry & BOUND_MASK) - UNBOUNDED;
    }

    static int upper(long entry) {
        return ((int) entry >>> BOUND_BITS & BOUND_MASK) - UNBOUNDED;
    }

    static int move(long entry) {
        return ((int) entry >>> MOVE_SHIFT & 127) - 1;
    }

    static int draft(long entry) {
        return (int) (entry >>> DRAFT_SHIFT) & 63;
    }

    private long read(int at, long hash) {
        long entry = slots[at + 1];
        return (slots[at] ^ entry) == hash && entry >= oldest ? entry : MISSING;
    }

    private int placeFor(long hash) {
        int first = (int) hash & mask;
        int second = first + 2;
        return read(second, hash) != MISSING || read(first, hash) == MISSING && worth(second) < worth(first)
                ? second
                : first;
    }

    /** By age, cost and then draft. Cleared entries are all alike, so that a search after a clear is repeatable. */
    private long worth(int at) {
        long entry = slots[at + 1];
        return entry >= oldest ? entry >>> DRAFT_SHIFT : 0;
    }
}
