package org.asobiba.reversi.engine.search;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * Iterative deepening: ever deeper midgame iterations, then ever surer endgame iterations, until the budget is spent.
 *
 * <p>A search starts from the tables that the last one left, unless {@link #forget} came between. On one thread, the
 * same questions with the same amounts of work always get the same answers.
 */
public final class Searcher {
    /** Midgame iterations give way to endgame iterations once they come within this many plies of the end. */
    private static final int ENDGAME_HEAD_START = 13;

    /** Once this share of the budget is spent, another iteration would not get far enough to change the answer. */
    private static final double LAST_START = 60 / 100.0;

    private static final int SHALLOW_DEPTH = 6;
    private static final int SHALLOW_TABLE_BITS = 14;
    private static final int LARGEST_MIDGAME_TABLE_BITS = 20;

    private final int tableBits;
    private final int threads;
    private final SharedTables tables;
    private final List<Worker> workers = new ArrayList<>();
    private boolean remembers;

    /** A searcher whose two tables, once they are needed, take up to {@code 2^(tableBits + 4)} bytes each. */
    public Searcher(int tableBits, int threads) {
        this.tableBits = tableBits;
        this.threads = threads;
        tables = new SharedTables(threads > 1);
    }

    /** Makes the next search start from empty tables. */
    public Searcher forget() {
        remembers = false;
        return this;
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
        int empties = request.position().empties();
        RootMoves moves = new RootMoves(request, superseded);
        try (SearchTeam team = assemble(empties, limit, budget)) {
            for (Iteration iteration : iterations(team, empties, limit)) {
                if (moves.answer().isEmpty()) {
                    moves.valueAll(iteration);
                } else if (budget.shareSpent() < LAST_START) {
                    moves.improve(iteration);
                }
            }
        } catch (WorkMeter.Stopped stopped) {
            // The answer so far stands.
        }
        return moves.answer();
    }

    /**
     * Values every legal move ever more deeply. The listener is given them all, best first, each time that one has a new
     * value, and is told whether that ends an iteration.
     */
    public void analyse(Position position, SearchBudget budget, BiConsumer<List<Variation>, Boolean> listener) {
        List<Variation> variations = new ArrayList<>();
        position.legalMoves()
                .forEach(square -> variations.add(new Variation(new ScoredMove(square, 0, false), 0, List.of())));
        try (SearchTeam team = assemble(position.empties(), DepthLimit.UNLIMITED, budget)) {
            for (Iteration iteration : iterations(team, position.empties(), DepthLimit.UNLIMITED)) {
                List<Variation> done = new ArrayList<>();
                for (Variation earlier : List.copyOf(variations)) {
                    Variation deeper = done.stream()
                            .flatMap(twin -> twin.mirroredTo(earlier.move().square(), position).stream())
                            .findFirst()
                            .orElseGet(() -> deepen(iteration, position, earlier.move()));
                    done.add(deeper);
                    variations.set(variations.indexOf(earlier), deeper);
                    variations.sort(Comparator.comparingInt(
                            variation -> -variation.move().value()));
                    boolean ended = done.size() == variations.size();
                    if (variations.stream().allMatch(variation -> variation.depth() > 0)) {
                        listener.accept(List.copyOf(variations), ended);
                    }
                }
            }
        } catch (WorkMeter.Stopped stopped) {
            // The listener has heard all that was found.
        }
    }

    /** How many positions the last search visited, on all its threads. */
    public long nodes() {
        return workers.stream().mapToLong(worker -> worker.meter().nodes()).sum();
    }

    private static Variation deepen(Iteration iteration, Position position, ScoredMove earlier) {
        Square move = earlier.square();
        int value =
                iteration.value(position.own(), position.other(), move.index(), Iteration.NO_FLOOR, earlier.value());
        return new Variation(
                new ScoredMove(move, value, iteration.isExact()),
                iteration.depth(),
                iteration.line(position, move, value));
    }

    private SearchTeam assemble(int empties, DepthLimit limit, SearchBudget budget) {
        while (workers.size() < threads) {
            workers.add(Worker.using(tables));
        }
        boolean solves = empties <= limit.exactEmpties();
        int midgameBits =
                limit.depth() <= SHALLOW_DEPTH ? SHALLOW_TABLE_BITS : Math.min(tableBits, LARGEST_MIDGAME_TABLE_BITS);
        int endgameBits = Math.min(tableBits, Math.max(SHALLOW_TABLE_BITS, solves ? empties - 2 : 0));
        if (remembers) {
            tables.midgame().keep(midgameBits);
            tables.endgame().keep(endgameBits);
        } else {
            tables.midgame().clear(midgameBits);
            tables.endgame().clear(endgameBits);
            workers.forEach(worker -> worker.nearEnd().clear());
        }
        remembers = true;
        return new SearchTeam(workers, budget);
    }

    /** The first is a single ply, which is too little work for any budget to stop. */
    private static List<Iteration> iterations(SearchTeam team, int empties, DepthLimit limit) {
        boolean solves = empties <= limit.exactEmpties();
        int deepest = Math.min(limit.depth(), solves ? empties - ENDGAME_HEAD_START : empties);
        return Stream.<Iteration>concat(
                        IntStream.rangeClosed(1, Math.max(1, deepest))
                                .mapToObj(depth -> new Iteration.ToDepth(team, depth)),
                        Stream.of(Confidence.values())
                                .filter(confidence -> solves && confidence.paysAt(empties))
                                .map(confidence -> new Iteration.ToEnd(team, empties, confidence)))
                .toList();
    }
}
