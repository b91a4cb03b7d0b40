package org.asobiba.reversi.engine.search;

import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.model.board.Bitboards;

/** Principal-variation search to a fixed depth. Values are in eighths of a disc. */
final class MidgameSearch {
    static final int INFINITY = 65 * Weights.DISC;

    /** Threads share out the moves of a position from this depth on. */
    private static final int SHARED_DEPTH = 5;

    /** Moves are ordered by their evaluation from the first of these depths on, and by a search beyond the second. */
    private static final int EVALUATED_DEPTH = 3;

    private static final int LOOK_AHEAD_DEPTH = 5;

    /** The penalty in move ordering for each reply that a move leaves. */
    private static final int REPLY_COST = 8;

    /** Moves this far below alpha are all equally poor, which makes ordering them cheaper. */
    private static final int HOPELESS = 10 * Weights.DISC;

    private final SharedTables shared;
    private final TranspositionTable table;
    private final WorkMeter meter;
    private final Evaluator evaluator;
    private final MoveQueue[] lists = MoveQueue.forEachCountOfEmpties();

    MidgameSearch(SharedTables shared, WorkMeter meter) {
        this.shared = shared;
        this.meter = meter;
        table = shared.midgame();
        evaluator = new Evaluator(meter);
    }

    /** Makes this the position that {@link #likelySide} and {@link #afterMove} start from. */
    void enter(long own, long other) {
        evaluator.enter(own, other);
    }

    /**
     * The value for the mover of a move in the position entered, looking {@code depth} plies past it. Outside the
     * window it is a bound.
     */
    int afterMove(long own, long other, int square, long flips, int alpha, int beta, int depth) {
        if (depth == 0) {
            return evaluator.valueAfter(own, other, square, flips);
        }
        evaluator.follow(Bitboards.empties(own, other), square, flips);
        return -search(other ^ flips, own ^ flips ^ 1L << square, -beta, -alpha, depth);
    }

    /** 1 if a shallow search is above {@code value} by the margin, -1 if it is as far below, and 0 otherwise. */
    int likelySide(long own, long other, int value, int depth, int margin) {
        int estimate = evaluator.value(own, other);
        boolean above = estimate > value;
        int line = above ? value + margin : value - margin;
        if (Math.abs(line) >= INFINITY - Weights.DISC) {
            return 0;
        }
        int found = depth == 0 ? estimate : search(own, other, line, line + 1, depth);
        if (found > line != above) {
            return 0;
        }
        return above ? 1 : -1;
    }

    /** The best move that the table has for a position, if it has one. */
    int knownMove(long own, long other) {
        return TranspositionTable.move(table.find(TranspositionTable.hash(own, other)));
    }

    private int search(long own, long other, int alpha, int beta, int depth) {
        meter.spend(1, 1);
        long moves = Bitboards.moves(own, other);
        if (moves == 0) {
            return pass(own, other, alpha, beta, depth);
        }
        long hash = TranspositionTable.hash(own, other);
        long entry = depth == 1 ? TranspositionTable.MISSING : table.find(hash);
        if (TranspositionTable.draft(entry) >= depth) {
            int lower = TranspositionTable.lower(entry);
            int upper = TranspositionTable.upper(entry);
            if (lower >= beta || lower == upper) {
                return lower;
            }
            if (upper <= alpha) {
                return upper;
            }
        }
        if (beta == alpha + 1) {
            int margin = ProbCut.margin(Bitboards.empties(own, other), depth);
            int side = likelySide(own, other, alpha, ProbCut.shallowDepth(depth), margin);
            if (side != 0) {
                return side > 0 ? beta : alpha;
            }
        }
        return depth == 1
                ? lastPly(own, other, moves, beta)
                : searchMoves(own, other, moves, alpha, beta, depth, hash, TranspositionTable.move(entry));
    }

    private int searchMoves(long own, long other, long moves, int alpha, int beta, int depth, long hash, int hint) {
        boolean sharesOut = depth >= SHARED_DEPTH && shared.parallel();
        if (sharesOut) {
            shared.busy().enter(hash);
        }
        int best = -INFINITY;
        int bestSquare = hint;
        long rest = moves;
        if (hint != TranspositionTable.NO_MOVE) {
            best = afterMove(own, other, hint, Bitboards.flips(own, other, hint), alpha, beta, depth - 1);
            rest ^= 1L << hint;
        }
        if (best < beta) {
            MoveQueue list = order(own, other, rest, alpha, depth);

            while (best < beta && !list.isEmpty()) {
                boolean first = best == -INFINITY;
                int square = sharesOut && !first ? shared.busy().takeFree(list, own, other) : list.takeBest();
                long flips = list.flips(square);
                int floor = Math.max(alpha, best);
                int value = first ? INFINITY : afterMove(own, other, square, flips, floor, floor + 1, depth - 1);

                if (first || value > floor && value < beta) {
                    value = afterMove(own, other, square, flips, floor, beta, depth - 1);
                }
                if (value > best) {
                    best = value;
                    bestSquare = square;
                }
            }
        }
        table.store(hash, depth, depth, alpha, beta, best, bestSquare);
        if (sharesOut) {
            shared.busy().leave(hash);
        }
        return best;
    }

    private MoveQueue order(long own, long other, long moves, int alpha, int depth) {
        MoveQueue list = lists[Bitboards.empties(own, other)];
        list.clear();
        int lookAhead = Math.max(0, (depth - LOOK_AHEAD_DEPTH) / 3);
        int floor = Math.max(-INFINITY, alpha - HOPELESS);
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            long flips = Bitboards.flips(own, other, square);
            int merit = -REPLY_COST * Regions.weighMoves(Bitboards.moves(other ^ flips, own ^ flips ^ 1L << square));
            merit += depth < EVALUATED_DEPTH
                    ? Regions.merit(square)
                    : afterMove(own, other, square, flips, floor, INFINITY, lookAhead);
            list.add(square, flips, merit);
        }
        return list;
    }

    /** An evaluation costs far more than counting replies, so even here the moves are put in order. */
    private int lastPly(long own, long other, long moves, int beta) {
        MoveQueue list = order(own, other, moves, 0, 1);
        int best = -INFINITY;
        do {
            int square = list.takeBest();
            best = Math.max(best, evaluator.valueAfter(own, other, square, list.flips(square)));
        } while (best < beta && !list.isEmpty());
        return best;
    }

    private int pass(long own, long other, int alpha, int beta, int depth) {
        if (Bitboards.moves(other, own) == 0) {
            return Bitboards.finalLead(own, other) * Weights.DISC;
        }
        int empties = Bitboards.empties(own, other);
        evaluator.pass(empties);
        int value = -search(other, own, -beta, -alpha, depth);
        evaluator.pass(empties);
        return value;
    }
}
