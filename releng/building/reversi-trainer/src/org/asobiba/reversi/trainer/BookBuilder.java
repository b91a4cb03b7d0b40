package org.asobiba.reversi.trainer;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.asobiba.reversi.engine.eval.Weights;
import org.asobiba.reversi.engine.search.BookEntry;
import org.asobiba.reversi.engine.search.DepthLimit;
import org.asobiba.reversi.engine.search.ScoredMove;
import org.asobiba.reversi.engine.search.SearchBudget;
import org.asobiba.reversi.engine.search.SearchRequest;
import org.asobiba.reversi.engine.search.Searcher;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Symmetry;

/**
 * Builds the opening book by drop-out expansion: it always searches next the positions that are reached by the fewest
 * moves and the least loss, and backs their values up. So good lines grow long, and doubtful ones stay short.
 */
public final class BookBuilder {
    private static final int TABLE_BITS = 18;
    private static final int BATCH = 40;

    /** A move makes a line as much less urgent as a loss of this much does. */
    private static final int PLY_COST = Weights.DISC / 2;

    /** A move is sound if it loses no more discs than this. People try more in the first moves. */
    private static final int EARLY_MARGIN = 8;

    private static final int LATER_MARGIN = 3;
    private static final int EARLY_EMPTIES = 55;

    private static final Position ROOT = Symmetry.canonical(Position.START);

    private final ThreadLocal<Searcher> searchers = ThreadLocal.withInitial(() -> new Searcher(TABLE_BITS, 1));

    /** The mover's value in each position, in canonical form. */
    private final Map<Position, Integer> values = new LinkedHashMap<>(Map.of(ROOT, 0));

    /** The positions that have been searched. */
    private final Map<Position, List<Position>> successors = new HashMap<>();

    private BookBuilder() {}

    /** Takes the file to write, and how many positions to search. */
    public static void main(String[] args) throws IOException {
        BookBuilder builder = new BookBuilder();
        int wanted = Integer.parseInt(args[1]);
        while (builder.successors.size() < wanted) {
            builder.expand(builder.mostUrgent(Math.min(BATCH, wanted - builder.successors.size())));
            builder.write(Path.of(args[0]));
            System.err.printf(
                    "%,d of %,d positions, and the start is worth %.2f%n",
                    builder.successors.size(), wanted, (double) builder.values.get(ROOT) / Weights.DISC);
        }
    }

    private List<Position> mostUrgent(int count) {
        Map<Position, Integer> costs = new LinkedHashMap<>(Map.of(ROOT, 0));
        for (Position position : byEmpties(Comparator.reverseOrder())) {
            for (Position next : successors.getOrDefault(position, List.of())) {
                int loss = values.get(position) + values.get(next);
                costs.merge(next, costs.get(position) + loss + PLY_COST, Math::min);
            }
        }
        return costs.keySet().stream()
                .filter(position -> !successors.containsKey(position) && position.moveMask() != 0)
                .sorted(Comparator.comparing(costs::get))
                .limit(count)
                .toList();
    }

    /** Each search starts from empty tables, so the book does not depend on how many cores share the batch. */
    private void expand(List<Position> batch) {
        List<List<ScoredMove>> answers =
                batch.parallelStream().map(this::soundMoves).toList();
        for (int i = 0; i < batch.size(); i++) {
            Position position = batch.get(i);
            for (ScoredMove move : answers.get(i)) {
                values.putIfAbsent(Symmetry.canonical(position.play(move.square())), -move.value());
            }
            successors.put(position, List.of());
        }
        for (Position position : byEmpties(Comparator.naturalOrder())) {
            if (successors.containsKey(position)) {
                backUp(position);
            }
        }
    }

    /** A move into a position that was reached another way counts too, as it does for a reader of the book. */
    private void backUp(Position position) {
        List<Position> known = position.legalMoves().stream()
                .map(square -> Symmetry.canonical(position.play(square)))
                .filter(values::containsKey)
                .toList();
        successors.put(position, known);
        values.put(position, -known.stream().mapToInt(values::get).min().orElseThrow());
    }

    private List<ScoredMove> soundMoves(Position position) {
        int margin = position.empties() >= EARLY_EMPTIES ? EARLY_MARGIN : LATER_MARGIN;
        return searchers
                .get()
                .forget()
                .search(
                        SearchRequest.bestMove(position).within(margin),
                        new DepthLimit(BookEntry.DEPTH, 0),
                        SearchBudget.unlimited(() -> false));
    }

    private List<Position> byEmpties(Comparator<Integer> order) {
        return values.keySet().stream()
                .sorted(Comparator.comparing(Position::empties, order))
                .toList();
    }

    private void write(Path file) throws IOException {
        ByteBuffer out = ByteBuffer.allocate(Long.BYTES * values.size());
        values.keySet().stream()
                .mapToLong(position ->
                        new BookEntry(values.get(position), successors.containsKey(position)).packed(position))
                .sorted()
                .forEach(out::putLong);
        Files.write(file, out.array());
    }
}
