package org.asobiba.reversi.engine;

import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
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
 * <p>Making one costs nothing: the weights load, and the tables grow, when a search first needs them. Levels 1 to 8
 * search on one thread from empty tables, so their moves follow from the dice alone, on any machine that keeps within
 * the time cap. Level 9 keeps its tables from move to move.
 */
public final class Engine {
    /** The most threads that a search may be given. */
    public static final int MAX_THREADS = 256;

    private static final int LEVEL_TABLE_BITS = 17;
    private static final int TOP_TABLE_BITS = 19;
    private static final DepthLimit QUICK_LIMIT = new DepthLimit(3, 8);
    private static final Duration QUICK_TIME = Duration.ofMillis(20);

    private final Searcher levels = new Searcher(LEVEL_TABLE_BITS, 1);
    private final Searcher top;
    private final int threads;
    private final boolean usesBook;

    /** An engine that has the book and all the cores. */
    public Engine() {
        this(cores(), true);
    }

    /** An engine whose top level searches on so many threads. On one, its games too follow from the dice. */
    public Engine(int threads, boolean usesBook) {
        this.threads = threads;
        this.usesBook = usesBook;
        top = new Searcher(TOP_TABLE_BITS, threads);
    }

    /** How many threads this machine runs at once. */
    public static int cores() {
        return Math.min(MAX_THREADS, Runtime.getRuntime().availableProcessors());
    }

    /** The move of a computer player, or none if the mover has none. A cancelled search gives its best so far. */
    public Optional<Square> choose(
            Position position, EngineLevel level, Duration cap, Dice dice, SearchMonitor monitor) {
        SearchBudget budget = level == EngineLevel.NINE && threads > 1
                ? SearchBudget.ofTimeAlone(cap, monitor.cancelled(), monitor.progress())
                : SearchBudget.of(cap, monitor.cancelled(), monitor.progress());
        return choose(position, level, budget, dice);
    }

    Optional<Square> choose(Position position, EngineLevel level, SearchBudget budget, Dice dice) {
        if (Long.bitCount(position.moveMask()) <= 1) {
            return position.legalMoves().stream().findFirst();
        }
        Optional<Square> known = usesBook ? OpeningBook.choose(position, level, dice) : Optional.empty();
        if (known.isPresent()) {
            return known;
        }
        List<ScoredMove> candidates = candidates(position, level, budget, move -> {});
        return Optional.of(
                candidates.size() == 1
                        ? candidates.get(0).square()
                        : level.habits().choose(position, MoveValue.allOf(candidates), dice));
    }

    /** A value for every legal move, best first, from the book or a search of at most this long. The first is the hint. */
    public List<MoveValue> values(Position position, Duration cap, SearchMonitor monitor) {
        SearchRequest request = SearchRequest.bestMove(position).valuing(position.moveMask());
        List<MoveValue> known = usesBook ? OpeningBook.moves(position) : List.of();
        long unknown = known.stream().mapToLong(move -> move.square().bit()).reduce(-1L, (rest, bit) -> rest ^ bit);
        List<ScoredMove> searched =
                search(request.among(unknown), SearchBudget.ofTimeAlone(cap, monitor.cancelled(), monitor.progress()));
        return Stream.concat(known.stream(), searched.stream().map(MoveValue::of))
                .sorted(Comparator.comparingDouble(MoveValue::discs).reversed())
                .toList();
    }

    /** The best legal move in the bitboard {@code allowed}, by a search of about a millisecond. */
    public Optional<Square> quickMove(Position position, long allowed) {
        SearchRequest request = SearchRequest.bestMove(position).among(allowed);
        return levels.forget().search(request, QUICK_LIMIT, SearchBudget.ofWorkAlone(QUICK_TIME, () -> false)).stream()
                .findFirst()
                .map(ScoredMove::square);
    }

    /** A value for every legal move from the evaluation alone, with no search. */
    public List<MoveValue> staticValues(Position position) {
        SearchRequest request = SearchRequest.bestMove(position).valuing(position.moveMask());
        return MoveValue.allOf(
                levels.forget().search(request, new DepthLimit(1, 0), SearchBudget.unlimited(() -> false)));
    }

    /** The moves from which a level picks once it is out of the book, best first. */
    List<ScoredMove> candidates(
            Position position, EngineLevel level, SearchBudget budget, Consumer<ScoredMove> superseded) {
        SearchRequest best = SearchRequest.bestMove(position);
        return (level == EngineLevel.NINE ? top : levels.forget())
                .search(
                        level.habits().equals(Habits.NONE) ? best : best.valuing(position.moveMask()),
                        level.limit(),
                        budget,
                        superseded);
    }

    /** The top level's search. */
    List<ScoredMove> search(SearchRequest request, SearchBudget budget) {
        return top.search(request, DepthLimit.UNLIMITED, budget);
    }
}
