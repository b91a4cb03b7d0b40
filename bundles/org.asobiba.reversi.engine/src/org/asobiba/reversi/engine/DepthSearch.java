package org.asobiba.reversi.engine;

import java.time.Duration;
import java.util.Optional;
import org.asobiba.reversi.engine.search.DepthLimit;
import org.asobiba.reversi.engine.search.SearchBudget;
import org.asobiba.reversi.engine.search.SearchRequest;
import org.asobiba.reversi.engine.search.Searcher;
import org.asobiba.reversi.model.board.Position;

/** Finds the best move and its value at a depth that another program sets. It keeps its tables, and blocks. */
public final class DepthSearch {
    private static final int TABLE_BITS = 19;

    private final Searcher searcher;

    /** A search on so many threads. */
    public DepthSearch(int threads) {
        searcher = new Searcher(TABLE_BITS, threads);
    }

    /**
     * The best move, or none if the mover has none. Out of time or cancelled, it gives its best so far.
     *
     * @param exactEmpties with at most so many squares empty, the game is solved
     */
    public Optional<MoveValue> best(
            Position position, int depth, int exactEmpties, Duration cap, SearchMonitor monitor) {
        SearchBudget budget = SearchBudget.ofTimeAlone(cap, monitor.cancelled(), monitor.progress());
        return searcher.search(SearchRequest.bestMove(position), new DepthLimit(depth, exactEmpties), budget).stream()
                .findFirst()
                .map(MoveValue::of);
    }

    /** How many positions the last search visited. */
    public long nodes() {
        return searcher.nodes();
    }
}
