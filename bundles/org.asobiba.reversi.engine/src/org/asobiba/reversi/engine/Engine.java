package org.asobiba.reversi.engine;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.asobiba.core.Dice;
import org.asobiba.reversi.engine.search.DepthLimit;
import org.asobiba.reversi.engine.search.ScoredMove;
import org.asobiba.reversi.engine.search.SearchBudget;
import org.asobiba.reversi.engine.search.SearchRequest;
import org.asobiba.reversi.engine.search.Searcher;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * Chooses and values moves. Every call blocks, so keep it off the UI thread, and give each thread its own engine.
 *
 * <p>Making one costs nothing: the weights load, and the tables grow, when a search first needs them. An answer never
 * depends on earlier calls, and depends on the machine only if that is too slow to finish within the time cap.
 */
public final class Engine {
    private static final int TABLE_BITS = 18;

    /** While this many squares are empty, even the best levels vary their play by up to a disc. */
    private static final int OPENING_EMPTIES = 55;

    private static final int OPENING_DEPTH = 10;
    private static final DepthLimit QUICK_LIMIT = new DepthLimit(4, 8);
    private static final Duration QUICK_TIME = Duration.ofMillis(20);

    private final Searcher searcher = new Searcher(TABLE_BITS);

    /** The move of a computer player, or none if the mover has none. A cancelled search gives its best so far. */
    public Optional<Square> choose(
            Position position, EngineLevel level, Duration cap, Dice dice, SearchMonitor monitor) {
        return choose(position, level, SearchBudget.of(cap, monitor.cancelled(), monitor.progress()), dice);
    }

    Optional<Square> choose(Position position, EngineLevel level, SearchBudget budget, Dice dice) {
        if (Long.bitCount(position.moveMask()) <= 1) {
            return position.legalMoves().stream().findFirst();
        }
        List<ScoredMove> candidates = candidates(position, level, budget, move -> {});
        // A weak level errs on purpose: it draws a loss of up to its slack, and plays a move that loses about that
        // much.
        double share = dice.nextInt(101) / 100.0;
        double aim = candidates.get(0).discs() - share * slack(position, level);
        return dice.shuffled(candidates).stream()
                .min(Comparator.comparingDouble(move -> Math.abs(move.discs() - aim)))
                .map(ScoredMove::square);
    }

    /** A value for every legal move, best first, from a search of at most this long. The first is the hint. */
    public List<MoveValue> values(Position position, Duration cap, SearchMonitor monitor) {
        SearchRequest request = SearchRequest.bestMove(position).valuing(position.moveMask());
        return search(request, SearchBudget.of(cap, monitor.cancelled(), monitor.progress())).stream()
                .map(MoveValue::of)
                .toList();
    }

    /** The best legal move in the bitboard {@code allowed}, by a search of about a millisecond. */
    public Optional<Square> quickMove(Position position, long allowed) {
        SearchRequest request = SearchRequest.bestMove(position).among(allowed);
        return searcher.search(request, QUICK_LIMIT, SearchBudget.ofWorkAlone(QUICK_TIME, () -> false)).stream()
                .findFirst()
                .map(ScoredMove::square);
    }

    /** A value for every legal move from the evaluation alone, with no search. */
    public List<MoveValue> staticValues(Position position) {
        SearchRequest request = SearchRequest.bestMove(position).valuing(position.moveMask());
        return searcher.search(request, new DepthLimit(1, 0), SearchBudget.unlimited(() -> false)).stream()
                .map(MoveValue::of)
                .toList();
    }

    /** The moves from which a level picks, best first. */
    List<ScoredMove> candidates(
            Position position, EngineLevel level, SearchBudget budget, Consumer<ScoredMove> superseded) {
        DepthLimit limit = level.limit();
        if (position.empties() >= OPENING_EMPTIES) {
            limit = new DepthLimit(Math.min(limit.depth(), OPENING_DEPTH), 0);
        }
        return searcher.search(
                SearchRequest.bestMove(position).within(slack(position, level)), limit, budget, superseded);
    }

    List<ScoredMove> search(SearchRequest request, SearchBudget budget) {
        return searcher.search(request, DepthLimit.UNLIMITED, budget);
    }

    private static int slack(Position position, EngineLevel level) {
        return Math.max(level.slack(), position.empties() >= OPENING_EMPTIES ? 1 : 0);
    }
}
