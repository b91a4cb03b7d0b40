package org.asobiba.reversi.engine;

import java.util.Optional;
import org.asobiba.reversi.engine.search.DepthLimit;
import org.asobiba.reversi.engine.search.ScoredMove;
import org.asobiba.reversi.engine.search.SearchBudget;
import org.asobiba.reversi.engine.search.SearchRequest;
import org.asobiba.reversi.engine.search.Searcher;
import org.asobiba.reversi.model.board.Position;

/** Solves endgames exactly, however long that takes, with a table of up to 64 MB. It belongs to one thread. */
public final class Solver {
    private static final int TABLE_BITS = 22;

    private final Searcher searcher = new Searcher(TABLE_BITS);

    /** The result of perfect play. Each further empty square makes it take two to three times as long. */
    public Solution solve(Position position) {
        if (position.isOver()) {
            return new Solution(Optional.empty(), position.officialLead(position.toMove()));
        }
        if (position.mustPass()) {
            return new Solution(Optional.empty(), -solve(position.pass()).lead());
        }
        ScoredMove best = searcher.search(
                        SearchRequest.bestMove(position), DepthLimit.UNLIMITED, SearchBudget.unlimited(() -> false))
                .get(0);
        return new Solution(Optional.of(best.square()), (int) best.discs());
    }
}
