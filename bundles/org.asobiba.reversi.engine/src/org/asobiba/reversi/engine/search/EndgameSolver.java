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
    private static final int NEAR_END_EMPTIES = 12;

    /** The search that finds a line hopeless looks about half of the way to this many empty squares. */
    private static final int CUT_HORIZON = 7;

    /** The search that orders moves goes a ply deeper for each {@link #EMPTIES_PER_PLY} beyond this many. */
    private static final int LOOK_AHEAD_EMPTIES = 11;

    private static final int EMPTIES_PER_PLY = 3;

    /** That search tells moves apart only within these many discs of alpha. */
    private static final int DISCS_BELOW = 6;

    private static final int DISCS_ABOVE = 40;

    /** The penalty in move ordering for each reply that a move leaves, in eighths of a disc. */
    private static final int REPLY_COST = 32;

    private final TranspositionTable table;
    private final MidgameSearch midgame;
    private final NearEndSolver nearEnd;
    private final MoveQueue[] lists = MoveQueue.forEachCountOfEmpties();

    EndgameSolver(TranspositionTable table, MidgameSearch midgame, NearEndSolver nearEnd) {
        this.table = table;
        this.midgame = midgame;
        this.nearEnd = nearEnd;
    }

    int bound(long own, long other, int alpha, Confidence confidence) {
        int empties = Bitboards.empties(own, other);
        if (empties <= NEAR_END_EMPTIES) {
            return nearEnd.bound(own, other, alpha);
        }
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
            int depth = (empties - CUT_HORIZON) / 4 * 2 + empties % 2;
            int side = midgame.likelySide(own, other, between * Weights.DISC, depth, confidence.margin());
            if (side != 0) {
                return between + side;
            }
        }
        return searchMoves(own, other, moves, alpha, confidence, hash, TranspositionTable.move(entry));
    }

    private int searchMoves(long own, long other, long moves, int alpha, Confidence confidence, long hash, int hint) {
        int empties = Bitboards.empties(own, other);
        int known = empties - 1 > NEAR_END_EMPTIES ? bestKnown(own, other, moves, confidence) : alpha;
        if (known > alpha) {
            return known;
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
                int square = list.takeBest();
                int lead = afterMove(own, other, square, list.flips(square), alpha, confidence);
                if (lead > best) {
                    best = lead;
                    bestSquare = square;
                }
            }
        }
        table.store(
                hash,
                confidence.draft(),
                empties,
                alpha,
                alpha + 1,
                best,
                best > alpha ? bestSquare : TranspositionTable.NO_MOVE);
        return best;
    }

    private int afterMove(long own, long other, int square, long flips, int alpha, Confidence confidence) {
        return -bound(other ^ flips, own ^ flips ^ 1L << square, -alpha - 1, confidence);
    }

    /** The most that the table already promises for any move: the enhanced transposition cut-off. */
    private int bestKnown(long own, long other, long moves, Confidence confidence) {
        int best = -Bitboards.SQUARES - 1;
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            long flips = Bitboards.flips(own, other, square);
            long entry = table.find(TranspositionTable.hash(other ^ flips, own ^ flips ^ 1L << square));
            if (TranspositionTable.draft(entry) >= confidence.draft()) {
                best = Math.max(best, -TranspositionTable.upper(entry));
            }
        }
        return best;
    }

    /** A move is worth trying early if it is likely to be good enough, and leaves few replies to refute. */
    private MoveQueue order(long own, long other, long moves, int alpha) {
        int empties = Bitboards.empties(own, other);
        int lookAhead = (empties - LOOK_AHEAD_EMPTIES) / EMPTIES_PER_PLY;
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
