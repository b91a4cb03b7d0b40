package org.asobiba.reversi.engine.search;

import java.util.List;
import java.util.function.Consumer;
import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.engine.eval.WeightsFile;
import org.asobiba.reversi.model.board.Position;

/**
 * Iterative deepening: ever deeper midgame iterations, then ever surer endgame iterations, until the budget is spent.
 *
 * <p>Each search starts from empty tables, so the same question, reach and amount of work give the same answer.
 */
public final class Searcher {
    /** Midgame iterations give way to endgame iterations once they come within this many plies of the end. */
    private static final int ENDGAME_HEAD_START = 15;

    private static final int SHALLOW_DEPTH = 6;
    private static final int SHALLOW_TABLE_BITS = 14;
    private static final int MIDGAME_TABLE_BITS = 18;

    private final TranspositionTable midgameTable = new TranspositionTable();
    private final TranspositionTable endgameTable = new TranspositionTable();
    private final TranspositionTable nearEndTable = new TranspositionTable();
    private final int endgameTableBits;

    /** A searcher whose endgame table, once it is needed, takes {@code 2^(bits + 4)} bytes. */
    public Searcher(int endgameTableBits) {
        this.endgameTableBits = endgameTableBits;
    }

    /** The moves that were asked for, best first. There is one at least if any is allowed, however small the budget. */
    public List<ScoredMove> search(SearchRequest request, DepthLimit limit, SearchBudget budget) {
        return search(request, limit, budget, move -> {});
    }

    /** The same, telling of each move that would have been in the answer had the search stopped just before. */
    public List<ScoredMove> search(
            SearchRequest request, DepthLimit limit, SearchBudget budget, Consumer<ScoredMove> superseded) {
        if (request.allowed() == 0) {
            return List.of();
        }
        Position position = request.position();
        Weights weights = WeightsFile.trained();
        midgameTable.reset(limit.depth() <= SHALLOW_DEPTH ? SHALLOW_TABLE_BITS : MIDGAME_TABLE_BITS);
        RootMoves moves = new RootMoves(request, superseded);
        moves.valueAll(new Iteration.ToDepth(
                new MidgameSearch(weights, midgameTable, SearchBudget.unlimited(() -> false)), 1));
        MidgameSearch midgame = new MidgameSearch(weights, midgameTable, budget);
        int empties = position.empties();
        boolean solves = empties <= limit.exactEmpties();
        int deepest = Math.min(limit.depth(), solves ? empties - ENDGAME_HEAD_START : empties);
        try {
            for (int depth = 2; depth <= deepest; depth++) {
                moves.improve(new Iteration.ToDepth(midgame, depth));
            }
            if (solves) {
                solve(moves, empties, midgame, budget);
            }
        } catch (SearchBudget.Spent spent) {
            // The answer so far stands.
        }
        return moves.answer();
    }

    private void solve(RootMoves moves, int empties, MidgameSearch midgame, SearchBudget budget) {
        endgameTable.reset(Math.min(endgameTableBits, Math.max(SHALLOW_TABLE_BITS, empties - 2)));
        nearEndTable.reset(NearEndSolver.TABLE_BITS);
        EndgameSolver solver = new EndgameSolver(endgameTable, midgame, new NearEndSolver(nearEndTable, budget));
        for (Confidence confidence : Confidence.values()) {
            if (confidence.paysAt(empties)) {
                moves.improve(new Iteration.ToEnd(solver, confidence));
            }
        }
    }
}
