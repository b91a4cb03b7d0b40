package org.asobiba.reversi.engine.search;

/**
 * A transposition table: bounds and the best move for positions already searched.
 *
 * <p>An entry is a 64-bit hash and a packed {@code long}. Of the two entries in a bucket, the one that cost less gives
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
    private static final int OLDEST = 1 << 20;
    private static final int BOUND_BITS = 11;
    private static final int BOUND_MASK = (1 << BOUND_BITS) - 1;
    private static final int UNBOUNDED = BOUND_MASK / 2;

    private long[] slots = {};
    private int mask;
    private long age;

    /** Forgets everything, and makes room for {@code 2^bits} entries. */
    void reset(int bits) {
        int length = 2 << bits;
        if (slots.length < length || age == OLDEST) {
            slots = new long[length];
            age = 0;
        }
        mask = length - BUCKET;
        age++;
    }

    static long hash(long own, long other) {
        long mixed = (own ^ own >>> 32) * 0x9E37_79B9_7F4A_7C15L;
        mixed = (mixed ^ mixed >>> 29 ^ other) * 0xBF58_476D_1CE4_E5B9L;
        mixed = (mixed ^ mixed >>> 32 ^ other >>> 27) * 0x94D0_49BB_1331_11EBL;
        return mixed ^ mixed >>> 31;
    }

    long find(long hash) {
        int at = (int) hash & mask;
        if (holds(at, hash)) {
            return slots[at + 1];
        }
        return holds(at + 2, hash) ? slots[at + 3] : MISSING;
    }

    /** Records what a search between {@code alpha} and {@code beta} found. {@code cost} is from 0 to 63. */
    void store(long hash, int draft, int cost, int alpha, int beta, int score, int move) {
        int at = placeFor(hash);
        long old = holds(at, hash) ? slots[at + 1] : MISSING;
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
        slots[at] = hash;
        slots[at + 1] = age << AGE_SHIFT
                | (long) cost << COST_SHIFT
                | (long) draft << DRAFT_SHIFT
                | (long) (kept + 1) << MOVE_SHIFT
                | (long) (upper + UNBOUNDED) << BOUND_BITS
                | lower + UNBOUNDED;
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

    private int placeFor(long hash) {
        int first = (int) hash & mask;
        int second = first + 2;
        return holds(second, hash) || !holds(first, hash) && worth(second) < worth(first) ? second : first;
    }

    private boolean holds(int at, long hash) {
        return slots[at] == hash && slots[at + 1] >>> AGE_SHIFT == age;
    }

    /** How much an entry is worth keeping: by cost, then draft. Entries of earlier searches count as empty, so results are repeatable. */
    private long worth(int at) {
        long entry = slots[at + 1];
        return entry >>> AGE_SHIFT == age ? entry >>> DRAFT_SHIFT : 0;
    }
}
