package org.asobiba.reversi.cli.nboard;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.asobiba.core.Dice;
import org.asobiba.reversi.engine.AnalysedMove;
import org.asobiba.reversi.engine.Analyst;
import org.asobiba.reversi.engine.DepthSearch;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.engine.OpeningBook;
import org.asobiba.reversi.engine.SearchMonitor;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/** Does the thinking for {@code hint}, {@code go} and {@code analyze}, and words the answers. Values are the mover's. */
final class NboardEngine {
    private static final String PASS = "PA";
    private static final Duration NO_CLOCK = Duration.ofDays(1);

    /** Solving takes about as long as a midgame search that is so many plies shorter, up to {@link #QUICKLY_SOLVED}. */
    private static final int SOLVING_LEAD = 8;

    private static final int QUICKLY_SOLVED = 24;

    /** Book moves within so many discs of the best are played too, so that games differ. */
    private static final double BOOK_SLACK = 1;

    private final Analyst analyst;
    private final DepthSearch search;
    private final boolean usesBook;
    private final Dice dice;
    private final Consumer<String> out;

    NboardEngine(int threads, boolean usesBook, Dice dice, Consumer<String> out) {
        analyst = new Analyst(threads);
        search = new DepthSearch(threads);
        this.usesBook = usesBook;
        this.dice = dice;
        this.out = out;
    }

    /** Loads the weights and the book, which would otherwise use up the first move's time. */
    void warmUp() {
        search.best(Position.START, 1, 0, NO_CLOCK, SearchMonitor.NONE);
        book(Position.START);
    }

    /** Values the best few moves, again at each depth. */
    void hint(Position position, int count, int depth, BooleanSupplier cancelled) {
        if (position.isOver()) {
            return;
        }
        List<MoveValue> book = book(position);
        book.stream()
                .limit(count)
                .forEach(move -> say("book %s %.2f 0 %d", name(move.square()), move.discs(), OpeningBook.DEPTH));
        if (book.size() >= Math.min(count, Math.max(1, position.legalMoves().size()))) {
            return;
        }
        boolean solves = position.empties() <= exactEmpties(depth);
        AtomicBoolean deepEnough = new AtomicBoolean();
        analyst.analyse(
                position.passIfForced(),
                moves -> {
                    if (!deepEnough.get()) {
                        moves.stream()
                                .filter(move -> book.stream()
                                        .noneMatch(known ->
                                                known.square() == move.value().square()))
                                .limit(position.mustPass() ? 1 : count - book.size())
                                .forEach(move -> report(position, move));
                        deepEnough.set(!solves && moves.stream().allMatch(move -> move.depth() >= depth));
                    }
                },
                monitor(() -> deepEnough.get() || cancelled.getAsBoolean()));
    }

    /** Answers with a move, within the depth and the mover's clock. */
    void go(NboardGame game, int depth, BooleanSupplier cancelled) {
        long began = System.nanoTime();
        Position position = game.position();
        List<MoveValue> book = book(position);
        Optional<MoveValue> move = dice.shuffled(book).stream()
                .filter(known -> known.discs() >= book.get(0).discs() - BOOK_SLACK)
                .findFirst();
        if (move.isEmpty() && position.legalMoves().size() > 1) {
            Duration time = game.clockOfMover()
                    .map(clock -> clock.timeForMove(position.empties(), Duration.ZERO))
                    .orElse(NO_CLOCK);
            move = search.best(position, depth, exactEmpties(depth), time, monitor(cancelled));
            say("nodestats %d %.3f", search.nodes(), secondsSince(began));
        }
        if (move.isPresent()) {
            say("=== %s/%.2f/%.3f", name(move.get().square()), move.get().discs(), secondsSince(began));
        } else {
            say(
                    "=== %s",
                    position.legalMoves().stream()
                            .findFirst()
                            .map(NboardEngine::name)
                            .orElse(PASS));
        }
    }

    /** Values each position of the game from the last to the first, so that what is found of a later one helps an earlier. */
    void analyse(NboardGame game, int depth, BooleanSupplier cancelled) {
        for (int moves = game.positions().size() - 1; moves >= 0; moves--) {
            double value = value(game.positions().get(moves), depth, cancelled);
            if (cancelled.getAsBoolean()) {
                return;
            }
            say("analysis %d %.2f", moves, value);
        }
    }

    private double value(Position position, int depth, BooleanSupplier cancelled) {
        if (position.mustPass()) {
            return forOpponent(value(position.pass(), depth, cancelled));
        }
        return book(position).stream()
                .findFirst()
                .or(() -> search.best(position, depth, exactEmpties(depth), NO_CLOCK, monitor(cancelled)))
                .map(MoveValue::discs)
                .orElse((double) position.officialLead(position.toMove()));
    }

    private void report(Position position, AnalysedMove move) {
        StringJoiner line = new StringJoiner("-");
        Position next = position;
        for (Square square : move.line()) {
            if (next.mustPass()) {
                line.add(PASS);
            }
            line.add(name(square));
            next = next.passIfForced().play(square);
        }
        double discs = move.value().discs();
        say(
                "search %s %.2f 0 %s",
                line,
                position.mustPass() ? forOpponent(discs) : discs,
                move.value().exact() ? "100%" : move.depth());
    }

    private List<MoveValue> book(Position position) {
        return usesBook ? OpeningBook.moves(position) : List.of();
    }

    private void say(String format, Object... arguments) {
        out.accept(String.format(Locale.ROOT, format, arguments));
    }

    private static int exactEmpties(int depth) {
        return Math.max(depth, Math.min(depth + SOLVING_LEAD, QUICKLY_SOLVED));
    }

    /** A plain minus sign would turn a draw into "-0.00". */
    private static double forOpponent(double discs) {
        return 0 - discs;
    }

    private static SearchMonitor monitor(BooleanSupplier cancelled) {
        return new SearchMonitor(cancelled, fraction -> {});
    }

    private static String name(Square square) {
        return square.toString().toUpperCase(Locale.ROOT);
    }

    private static double secondsSince(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }
}
