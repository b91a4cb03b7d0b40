package org.asobiba.reversi.engine.search;

import org.asobiba.reversi.model.board.Bitboards;

/**
 * Solves positions with about a dozen empty squares, trying first the moves that leave the fewest replies. It answers
 * as {@link ShallowSolver} does.
 */
public final class NearEndSolver {
    /** Small enough to stay in the processor's cache. */
    private static final int TABLE_BITS = 15;

    private static final int SHALLOW_EMPTIES = 6;

    /** These two are on the scale of {@link Regions#merit}. */
    private static final int REPLY_COST = 26;

    private static final int PARITY_MERIT = 8;

    private final TranspositionTable table = new TranspositionTable();
    private final ShallowSolver shallow = new ShallowSolver();
    private final WorkMeter meter;
    private final MoveQueue[] lists = MoveQueue.forEachCountOfEmpties();

    NearEndSolver(WorkMeter meter) {
        this.meter = meter;
    }

    /** A solver with a table of its own and no limit. */
    public static NearEndSolver standalone() {
        NearEndSolver solver = new NearEndSolver(new WorkMeter());
        solver.clear();
        return solver;
    }

    /** Empties the table, which is made on the first call. */
    void clear() {
        table.clear(TABLE_BITS);
    }

    /** The mover's final lead with perfect play. The guess only saves time. */
    public int lead(long own, long other, int guess) {
        return LeadFinder.find(-Bitboards.SQUARES, guess, line -> bound(own, other, line));
    }

    /** A bound on the mover's final lead, on the side of {@code alpha} on which the lead lies. */
    public int bound(long own, long other, int alpha) {
        int empties = Bitboards.empties(own, other);
        if (empties <= SHALLOW_EMPTIES) {
            int bound = shallow.bound(own, other, alpha);
            meter.spend(shallow.takeNodes(), 2 * empties);
            return bound;
        }
        meter.spend(1, 1);
        int ceiling = Stability.ceiling(own, other, alpha);
        if (ceiling <= alpha) {
            return ceiling;
        }
        long moves = Bitboards.moves(own, other);
        if (moves == 0) {
            return Bitboards.moves(other, own) == 0 ? Bitboards.finalLead(own, other) : -bound(other, own, -alpha - 1);
        }
        long hash = TranspositionTable.hash(own, other);
        long entry = table.find(hash);
        if (entry != TranspositionTable.MISSING) {
            if (TranspositionTable.lower(entry) > alpha) {
                return TranspositionTable.lower(entry);
            }
            if (TranspositionTable.upper(entry) <= alpha) {
                return TranspositionTable.upper(entry);
            }
        }
        MoveQueue list = order(own, other, moves, TranspositionTable.move(entry), lists[empties]);
        int best = -Bitboards.SQUARES;
        int square;
        do {
            square = list.takeBest();
            long flips = list.flips(square);
            best = Math.max(best, -bound(other ^ flips, own ^ flips ^ 1L << square, -alpha - 1));
        } while (best <= alpha && !list.isEmpty());

        table.store(hash, 1, 0, alpha, alpha + 1, best, best > alpha ? square : TranspositionTable.NO_MOVE);
        return best;
    }

    private static MoveQueue order(long own, long other, long moves, int hint, MoveQueue list) {
        list.clear();
        if (Long.bitCount(moves) == 1) {
            int only = Long.numberOfTrailingZeros(moves);
            list.add(only, Bitboards.flips(own, other, only), 0);
            return list;
        }
        long odd = Regions.oddQuadrants(~(own | other));
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            long flips = Bitboards.flips(own, other, square);
            long mine = own ^ flips ^ 1L << square;
            int merit = Regions.merit(square)
                    + PARITY_MERIT * (int) (odd >>> square & 1)
                    - REPLY_COST * Regions.weighMoves(Bitboards.moves(other ^ flips, mine));
            list.add(square, flips, square == hint ? Short.MAX_VALUE : merit);
        }
        return list;
    }
}
