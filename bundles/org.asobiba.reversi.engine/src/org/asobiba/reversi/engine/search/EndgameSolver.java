package org.asobiba.reversi.engine.search;

import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.model.board.Bitboards;

/**
 * Searches to the end of the game with a null window, and answers in discs as {@link ShallowSolver} does.
 *
 * <p>Below {@link Confidence#EXACT} it skips lines that a shallow search finds hopeless. Those iterations are cheap, and
 * leave in the table the moves that the exact iteration should try first.
 */
final class EndgameSolver {
    /** Up to so many empty squares, solving costs less than evaluating every move would save. */
    private static final int NEAR_END_EMPTIES = 12;

    /** A selective search evaluates further down, where that spares it whole lines. */
    private static final int SELECTIVE_NEAR_END_EMPTIES = 12;

    /** From so many empty squares on, the table is asked about every move before any is searched. */
    private static final int TRANSPOSITION_EMPTIES = 14;

    /** Threads share out the moves of a position from this many empty squares on. */
    private static final int SHARED_EMPTIES = 14;

    /** The search that orders moves goes a ply deeper for each {@link #EMPTIES_PER_PLY} beyond this many. */
    private static final int LOOK_AHEAD_EMPTIES = 15;

    private static final int EMPTIES_PER_PLY = 3;

    /** That search tells moves apart only within these many discs of alpha. */
    private static final int DISCS_BELOW = 6;

    private static final int DISCS_ABOVE = 40;

    /** The penalty in move ordering for each reply that a move leaves, in eighths of a disc. */
    private static final int REPLY_COST = 32;

    private final SharedTables shared;
    private final TranspositionTable table;
    private final MidgameSearch midgame;
    private final NearEndSolver nearEnd;
    private final WorkMeter meter;
    private final MoveQueue[] lists = MoveQueue.forEachCountOfEmpties();

    EndgameSolver(SharedTables shared, MidgameSearch midgame, NearEndSolver nearEnd, WorkMeter meter) {
        this.shared = shared;
        this.midgame = midgame;
        this.nearEnd = nearEnd;
        this.meter = meter;
        table = shared.endgame();
    }

    /** A bound on the mover's final lead after a move. */
    int afterMove(long own, long other, int square, long flips, int alpha, Confidence confidence) {
        return -bound(other ^ flips, own ^ flips ^ 1L << square, -alpha - 1, confidence);
    }

    /** The best move that the table has for a position, if it has one. */
    int knownMove(long own, long other) {
        return TranspositionTable.move(table.find(TranspositionTable.hash(own, other)));
    }

    private int bound(long own, long other, int alpha, Confidence confidence) {
        int empties = Bitboards.empties(own, other);
        if (empties <= (confidence == Confidence.EXACT ? NEAR_END_EMPTIES : SELECTIVE_NEAR_END_EMPTIES)) {
            return nearEnd.bound(own, other, alpha);
        }
        meter.spend(1, 4);
        int ceiling = Stability.ceiling(own, other, alpha);
        if (ceiling <= alpha) {
            return ceiling;
        }
        long moves = Bitboards.moves(own, other);
        if (moves == 0) {
            return Bitboards.moves(other, own) == 0
                    ? Bitboards.finalLead(own, other)
                    : -bound(other, own, -alpha - 1, confidence);
        }
        long hash = TranspositionTable.hash(own, other);
        long entry = table.find(hash);
        if (TranspositionTable.draft(entry) >= confidence.draft()) {
            if (TranspositionTable.lower(entry) > alpha) {
                return TranspositionTable.lower(entry);
            }
            if (TranspositionTable.upper(entry) <= alpha) {
                return TranspositionTable.upper(entry);
            }
        }
        if (confidence != Confidence.EXACT) {
            // Leads are even, so the question is on which side of the odd number beside alpha this one lies.
            int between = alpha | 1;
            midgame.enter(own, other);
            int side = midgame.likelySide(
                    own, other, between * Weights.DISC, ProbCut.shallowDepthToEnd(empties), confidence.margin());
            if (side != 0) {
                return between + side;
            }
        }
        int known = empties >= TRANSPOSITION_EMPTIES ? bestKnown(own, other, moves, confidence) : alpha;
        return known > alpha
                ? known
                : searchMoves(own, other, moves, alpha, confidence, hash, TranspositionTable.move(entry));
    }

    private int searchMoves(long own, long other, long moves, int alpha, Confidence confidence, long hash, int hint) {
        int empties = Bitboards.empties(own, other);
        if (empties >= SHARED_EMPTIES - 1 && shared.parallel()) {
            shared.busy().enter(hash);
        }
        int best = -Bitboards.SQUARES - 1;
        int bestSquare = TranspositionTable.NO_MOVE;
        long rest = moves;
        if (hint != TranspositionTable.NO_MOVE) {
            best = afterMove(own, other, hint, Bitboards.flips(own, other, hint), alpha, confidence);
            bestSquare = hint;
            rest ^= 1L << hint;
        }
        if (best <= alpha && rest != 0) {
            MoveQueue list = order(own, other, rest, alpha);
            while (best <= alpha && !list.isEmpty()) {
                boolean sharesOut = empties >= SHARED_EMPTIES && shared.parallel() && best >= -Bitboards.SQUARES;
                int square = sharesOut ? shared.busy().takeFree(list, own, other) : list.takeBest();
                int lead = afterMove(own, other, square, list.flips(square), alpha, confidence);
                if (lead > best) {
                    best = lead;
                    bestSquare = square;
                }
            }
        }
        int proven = best > alpha ? bestSquare : TranspositionTable.NO_MOVE;
        table.store(hash, confidence.draft(), empties, alpha, alpha + 1, best, proven);
        if (empties >= SHARED_EMPTIES - 1 && shared.parallel()) {
            shared.busy().leave(hash);
        }
        return best;
    }

    /** The most that the table already promises for any move: the enhanced transposition cut-off. */
    private int bestKnown(long own, long other, long moves, Confidence confidence) {
        int best = -Bitboards.SQUARES - 1;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            long entry =
                    table.find(TranspositionTable.hashAfter(own, other, square, Bitboards.flips(own, other, square)));
            if (TranspositionTable.draft(entry) >= confidence.draft()) {
                best = Math.max(best, -TranspositionTable.upper(entry));
            }
        }
        return best;
    }

    /** A move is worth trying early if it is likely to be good enough, and leaves few replies to refute. */
    private MoveQueue order(long own, long other, long moves, int alpha) {
        int empties = Bitboards.empties(own, other);
        int lookAhead = Math.max(0, (empties - LOOK_AHEAD_EMPTIES) / EMPTIES_PER_PLY);
        int floor = Math.max(-MidgameSearch.INFINITY, (alpha - DISCS_BELOW) * Weights.DISC);
        int ceiling = Math.min(MidgameSearch.INFINITY, (alpha + DISCS_ABOVE) * Weights.DISC);
        MoveQueue list = lists[empties];
        list.clear();
        midgame.enter(own, other);
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            long flips = Bitboards.flips(own, other, square);
            int value = midgame.afterMove(own, other, square, flips, floor, ceiling, lookAhead);
            int replies = Regions.weighMoves(Bitboards.moves(other ^ flips, own ^ flips ^ 1L << square));
            list.add(square, flips, Math.min(value, ceiling) - REPLY_COST * replies);
        }
        return list;
    }
}
