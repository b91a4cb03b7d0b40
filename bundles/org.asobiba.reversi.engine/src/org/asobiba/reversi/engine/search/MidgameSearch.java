package org.asobiba.reversi.engine.search;

import java.util.Arrays;
import org.asobiba.reversi.engine.eval.Patterns;
import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.model.board.Bitboards;

/** Principal-variation search to a fixed depth over the pattern evaluation. Values are in eighths of a disc. */
final class MidgameSearch {
    static final int INFINITY = 65 * Weights.DISC;

    /** From this depth on, a shallow search that lands far outside the window stands in for the deep one (ProbCut). */
    private static final int CUT_DEPTH = 3;

    private static final int CUT_MARGIN = 9 * Weights.DISC / 2;

    /** The penalty in move ordering for each reply that a move leaves. */
    private static final int REPLY_COST = Weights.DISC;

    /** Moves this far below alpha are all equally poor, which makes ordering them cheaper. */
    private static final int HOPELESS = 10 * Weights.DISC;

    private final Weights weights;
    private final TranspositionTable table;
    private final SearchBudget budget;
    private final MoveQueue[] lists = MoveQueue.forEachCountOfEmpties();

    /** The patterns along the line being searched, by count of empty squares. */
    private final Patterns[] line = new Patterns[Bitboards.SQUARES + 1];

    MidgameSearch(Weights weights, TranspositionTable table, SearchBudget budget) {
        this.weights = weights;
        this.table = table;
        this.budget = budget;
        Arrays.setAll(line, empties -> new Patterns());
    }

    /** Makes this the position that {@link #search} and {@link #afterMove} start from. */
    void enter(long own, long other) {
        budget.spend(2);
        line[Bitboards.empties(own, other)].read(own, other);
    }

    /** The value for the mover of a move in the position entered, looking {@code depth} plies past it. */
    int afterMove(long own, long other, int square, long flips, int alpha, int beta, int depth) {
        int empties = Bitboards.empties(own, other);
        line[empties - 1].follow(line[empties], square, flips);
        long next = other ^ flips;
        long mine = own ^ flips ^ 1L << square;
        return depth == 0 ? -leaf(next, mine, empties - 1) : -search(next, mine, -beta, -alpha, depth);
    }

    /** The value of the position entered if it lies inside the window, or else a bound. */
    int search(long own, long other, int alpha, int beta, int depth) {
        int empties = Bitboards.empties(own, other);
        if (depth == 0) {
            return leaf(own, other, empties);
        }
        long moves = Bitboards.moves(own, other);
        if (moves == 0) {
            return pass(own, other, alpha, beta, depth);
        }
        if (depth == 1) {
            return lastPly(own, other, moves, beta, empties);
        }
        budget.spend(1);
        long hash = TranspositionTable.hash(own, other);
        long entry = table.find(hash);
        if (TranspositionTable.draft(entry) >= depth) {
            if (TranspositionTable.lower(entry) >= beta
                    || TranspositionTable.lower(entry) == TranspositionTable.upper(entry)) {
                return TranspositionTable.lower(entry);
            }
            if (TranspositionTable.upper(entry) <= alpha) {
                return TranspositionTable.upper(entry);
            }
        }
        if (depth >= CUT_DEPTH && beta == alpha + 1) {
            int side = likelySide(own, other, alpha, depth / 4 * 2 + depth % 2, CUT_MARGIN);
            if (side != 0) {
                return side > 0 ? beta : alpha;
            }
        }
        return searchMoves(own, other, moves, alpha, beta, depth, hash, TranspositionTable.move(entry));
    }

    /** 1 if a shallow search is above {@code value} by the margin, -1 if it is as far below, and 0 otherwise. */
    int likelySide(long own, long other, int value, int depth, int margin) {
        int estimate = leaf(own, other, Bitboards.empties(own, other));
        int high = value + margin;
        if (estimate > value && high < INFINITY - Weights.DISC && search(own, other, high, high + 1, depth) > high) {
            return 1;
        }
        int low = value - margin;
        if (estimate <= value && low > Weights.DISC - INFINITY && search(own, other, low, low + 1, depth) <= low) {
            return -1;
        }
        return 0;
    }

    private int searchMoves(long own, long other, long moves, int alpha, int beta, int depth, long hash, int hint) {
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
                int square = list.takeBest();
                long flips = list.flips(square);
                int floor = Math.max(alpha, best);
                int ceiling = best == -INFINITY ? beta : floor + 1;
                int value = afterMove(own, other, square, flips, floor, ceiling, depth - 1);
                if (value >= ceiling && value < beta) {
                    value = afterMove(own, other, square, flips, floor, beta, depth - 1);
                }
                if (value > best) {
                    best = value;
                    bestSquare = square;
                }
            }
        }
        table.store(hash, depth, depth, alpha, beta, best, bestSquare);
        return best;
    }

    private MoveQueue order(long own, long other, long moves, int alpha, int depth) {
        MoveQueue list = lists[Bitboards.empties(own, other)];
        list.clear();
        int lookAhead = Math.max(0, (depth - 5) / 3);
        for (long rest = moves; rest != 0; rest &= rest - 1) {
            int square = Long.numberOfTrailingZeros(rest);
            long flips = Bitboards.flips(own, other, square);
            int merit = -REPLY_COST * Regions.weighMoves(Bitboards.moves(other ^ flips, own ^ flips ^ 1L << square));
            merit += depth == 2
                    ? Regions.merit(square)
                    : afterMove(own, other, square, flips, Math.max(-INFINITY, alpha - HOPELESS), INFINITY, lookAhead);
            list.add(square, flips, merit);
        }
        return list;
    }

    private int lastPly(long own, long other, long moves, int beta, int empties) {
        int best = -INFINITY;
        long rest = moves;
        do {
            int square = Regions.likeliest(rest);
            rest ^= 1L << square;
            long flips = Bitboards.flips(own, other, square);
            line[empties - 1].follow(line[empties], square, flips);
            best = Math.max(best, -leaf(other ^ flips, own ^ flips ^ 1L << square, empties - 1));
        } while (rest != 0 && best < beta);
        return best;
    }

    private int leaf(long own, long other, int empties) {
        budget.spend(1);
        return Bitboards.moves(own, other) == 0
                ? pass(own, other, -INFINITY, INFINITY, 0)
                : weights.evaluate(line[empties], Weights.stage(empties));
    }

    private int pass(long own, long other, int alpha, int beta, int depth) {
        if (Bitboards.moves(other, own) == 0) {
            return Bitboards.finalLead(own, other) * Weights.DISC;
        }
        Patterns patterns = line[Bitboards.empties(own, other)];
        patterns.followPass(patterns);
        int value = -search(other, own, -beta, -alpha, depth);
        patterns.followPass(patterns);
        return value;
    }
}
