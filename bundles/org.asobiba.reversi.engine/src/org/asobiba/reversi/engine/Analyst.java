package org.asobiba.reversi.engine;

import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.asobiba.reversi.engine.search.SearchBudget;
import org.asobiba.reversi.engine.search.Searcher;
import org.asobiba.reversi.engine.search.Variation;
import org.asobiba.reversi.model.board.Position;

/**
 * Values every legal move ever more deeply, on all the cores. It keeps its tables, of up to 32 MB, so a position near
 * the last one is quick. It blocks, and takes one position at a time.
 */
public final class Analyst {
    private static final int TABLE_BITS = 20;

    /** Within an iteration, the listener is told no more often than this. */
    private static final Duration BETWEEN_REPORTS = Duration.ofMillis(200);

    private final Searcher searcher;
    private long lastReport;

    /** An analyst that has all the cores. */
    public Analyst() {
        this(Engine.cores());
    }

    /** An analyst that searches on so many threads. */
    public Analyst(int threads) {
        searcher = new Searcher(TABLE_BITS, threads);
    }

    /**
     * Searches until it is cancelled or every value is exact. The listener is given all the moves, best first, on the
     * calling thread. It hears nothing if the mover has no move.
     */
    public synchronized void analyse(Position position, Consumer<List<AnalysedMove>> listener, SearchMonitor monitor) {
        searcher.analyse(position, SearchBudget.unlimited(monitor.cancelled()), (variations, iterationEnded) -> {
            if (iterationEnded || System.nanoTime() - lastReport > BETWEEN_REPORTS.toNanos()) {
                lastReport = System.nanoTime();
                listener.accept(variations.stream().map(Analyst::analysed).toList());
            }
        });
    }

    private static AnalysedMove analysed(Variation variation) {
        return new AnalysedMove(MoveValue.of(variation.move()), variation.depth(), variation.line());
    }
}
