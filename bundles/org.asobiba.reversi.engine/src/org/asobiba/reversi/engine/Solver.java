package org.asobiba.reversi.engine;

import java.util.List;
import java.util.Optional;
import org.asobiba.reversi.engine.search.DepthLimit;
import org.asobiba.reversi.engine.search.ScoredMove;
import org.asobiba.reversi.engine.search.SearchBudget;
import org.asobiba.reversi.engine.search.SearchRequest;
import org.asobiba.reversi.engine.search.Searcher;
import org.asobiba.reversi.model.board.Position;

/**
 * Solves endgames exactly, however long that takes: each further empty square makes it two to three times as long. Its
 * tables grow with the position, up to 144 MB. It takes one position at a time.
 */
public final class Solver {
    private static final int TABLE_BITS = 23;

    private final Searcher searcher;

    /** A solver on the calling thread alone, which always picks the same of several best moves. */
    public Solver() {
        this(1);
    }

    /** A solver that searches on so many threads. */
    public Solver(int threads) {
        searcher = new Searcher(TABLE_BITS, threads);
    }

    /** The result of perfect play. */
    public Solution solve(Position position) {
        if (position.isOver()) {
            return new Solution(Optional.empty(), position.officialLead(position.toMove()), 0);
        }
        if (position.mustPass()) {
            Solution reply = solve(position.pass());
            return new Solution(Optional.empty(), -reply.lead(), reply.nodes());
        }
        ScoredMove best = search(SearchRequest.bestMove(position)).get(0);
        return new Solution(Optional.of(best.square()), (int) best.discs(), searcher.nodes());
    }

    /** The exact value of every legal move, best first. */
    public List<MoveValue> values(Position position) {
        return MoveValue.allOf(search(SearchRequest.bestMove(position).valuing(position.moveMask())));
    }

    private List<ScoredMove> search(SearchRequest request) {
        return searcher.forget().search(request, DepthLimit.UNLIMITED, SearchBudget.unlimited(() -> false));
    }
}
