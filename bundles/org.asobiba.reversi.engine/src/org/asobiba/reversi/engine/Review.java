package org.asobiba.reversi.engine;

import java.time.Duration;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.reversi.engine.search.ScoredMove;
import org.asobiba.reversi.engine.search.SearchBudget;
import org.asobiba.reversi.engine.search.SearchRequest;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * Judges the moves of a game, on all the cores. It blocks, and takes one game at a time.
 *
 * <p>A quick survey values every move. The ending is then solved as far back as it can be, and the suspect moves are
 * put to the very search that the top level plays by. A move that the top level might play, from its book or by
 * that search, is not called a mistake unless it is proved to change the result.
 */
public final class Review {
    /** The smallest loss that counts as a mistake by itself. */
    private static final int MISTAKE_DISCS = 4;

    private static final int SUSPECTS_FOR_EACH_SIDE = 4;
    private static final Duration SURVEY_TIME = Duration.ofMillis(60);

    /** The least of its work that the top level is taken to get through before the clock stops it. */
    private static final double SLOWEST_MACHINE = 0.2;

    /** With no more empty squares than this, the top level's search comes near the end of the game. */
    private static final int RESULT_IN_SIGHT = 30;

    /** How far the progress has come after the survey, and after the ending. */
    private static final double SURVEYED = 0.25;

    private static final double SOLVED = 0.45;

    private final int threads;
    private final Engine engine;
    private final Duration topLevelTime;

    /** The last verdict told on each move, so that a review which was cancelled goes on where it stopped. */
    private final Map<Move, ReviewedMove> told = new HashMap<>();

    private final Set<Move> examined = new HashSet<>();

    /** A review that agrees with the top level when that has this long for a move. */
    public Review(Duration topLevelTime) {
        this(Engine.cores(), topLevelTime);
    }

    Review(int threads, Duration topLevelTime) {
        this.threads = threads;
        engine = new Engine(threads, true);
        this.topLevelTime = topLevelTime;
    }

    /**
     * Reviews legal moves, with the passes left out. The listener hears of each move in turn, and then again of some: a
     * later verdict replaces the earlier one with its index.
     *
     * @return the last verdict on each move, which is fewer than all if the survey was cancelled
     */
    public synchronized List<ReviewedMove> run(
            Position start, List<Square> moves, Consumer<ReviewedMove> listener, SearchMonitor monitor) {
        SortedMap<Integer, ReviewedMove> verdicts = new TreeMap<>();
        Consumer<ReviewedMove> tell = verdict -> {
            verdicts.put(verdict.index(), verdict);
            told.put(Move.of(verdict), verdict);
            listener.accept(verdict);
            stopIfCancelled(monitor);
        };
        try {
            Position position = start.passIfForced();
            for (Square square : moves) {
                Move move = new Move(verdicts.size(), position, square);
                tell.accept(Optional.ofNullable(told.get(move)).orElseGet(() -> survey(move, monitor)));
                monitor.progress().accept(SURVEYED * verdicts.size() / moves.size());
                position = position.play(square).passIfForced();
            }
            solveEnding(List.copyOf(verdicts.values()), tell, monitor);
            List<ReviewedMove> suspects = suspects(verdicts.values());
            for (int done = 0; done < suspects.size(); done++) {
                monitor.progress().accept(SOLVED + (1 - SOLVED) * done / suspects.size());
                ReviewedMove suspect = suspects.get(done);
                if (!examined.contains(Move.of(suspect))) {
                    ReviewedMove verdict = examine(suspect, monitor);
                    examined.add(Move.of(suspect));
                    tell.accept(verdict);
                }
            }
            monitor.progress().accept(1);
            told.clear();
            examined.clear();
        } catch (CancellationException cancelled) {
            // The verdicts so far stand.
        }
        return List.copyOf(verdicts.values());
    }

    private ReviewedMove survey(Move move, SearchMonitor monitor) {
        List<MoveValue> book = OpeningBook.moves(move.position());
        if (move.isAmong(book)) {
            return move.verdict(book);
        }
        Duration time = topLevelTime.compareTo(SURVEY_TIME) < 0 ? topLevelTime : SURVEY_TIME;
        return move.verdict(search(engine, move.request(), time, monitor));
    }

    /** Works back from the last move, until it comes to one that is too far from the end to be solved. */
    private void solveEnding(List<ReviewedMove> verdicts, Consumer<ReviewedMove> tell, SearchMonitor monitor) {
        for (int index = verdicts.size() - 1;
                index >= 0 && verdicts.get(index).position().empties() <= RESULT_IN_SIGHT;
                index--) {
            ReviewedMove verdict = verdicts.get(index);
            if (!verdict.isExact()) {
                Move move = Move.of(verdict);
                verdict = move.verdict(search(engine, move.request(), topLevelTime, monitor));
            }
            if (!verdict.isExact()) {
                return;
            }
            tell.accept(verdict.markedIf(verdict.mistake() || verdict.worsensResult()));
            monitor.progress()
                    .accept(SURVEYED + (SOLVED - SURVEYED) * verdict.position().empties() / RESULT_IN_SIGHT);
        }
    }

    /** Each side's worst moves, and all that seem to change the result, worst first. */
    private static List<ReviewedMove> suspects(Collection<ReviewedMove> verdicts) {
        Comparator<ReviewedMove> worstFirst =
                Comparator.comparingDouble(ReviewedMove::discsLost).reversed();
        List<ReviewedMove> costly = verdicts.stream()
                .filter(Review::isCostly)
                .filter(move -> !Move.of(move).isAmong(OpeningBook.moves(move.position())))
                .sorted(worstFirst)
                .toList();
        Stream<ReviewedMove> worst = Stream.of(DiscColour.values())
                .flatMap(side ->
                        costly.stream().filter(move -> move.mover() == side).limit(SUSPECTS_FOR_EACH_SIDE));
        return Stream.concat(worst, costly.stream().filter(ReviewedMove::worsensResult))
                .distinct()
                .sorted(worstFirst)
                .toList();
    }

    /** Whether a move is worth a closer look. Early in a game, an estimate that crosses zero by a disc or two says nothing about the result. */
    private static boolean isCostly(ReviewedMove move) {
        return move.discsLost() >= MISTAKE_DISCS
                || move.worsensResult() && (move.isExact() || move.position().empties() <= RESULT_IN_SIGHT);
    }

    /** The search starts from empty tables, since the top level could not know what the review has seen of later moves. */
    private ReviewedMove examine(ReviewedMove suspect, SearchMonitor monitor) {
        if (isProved(suspect)) {
            return suspect.markedIf(true);
        }
        Move move = Move.of(suspect);
        Engine topLevel = new Engine(threads, true);
        SearchBudget budget = SearchBudget.ofWorkAlone(topLevelTime, monitor.cancelled());
        Set<Square> choices = EnumSet.noneOf(Square.class);
        MoveValue best = unlessCancelled(
                        topLevel.candidates(move.position(), EngineLevel.NINE, budget, earlier -> {
                            if (budget.shareSpent() >= SLOWEST_MACHINE) {
                                choices.add(earlier.square());
                            }
                        }),
                        monitor)
                .get(0);
        choices.add(best.square());
        ReviewedMove verdict = suspect;
        if (!suspect.isExact()) {
            long both = move.square().bit() | best.square().bit();
            verdict = move.verdict(
                    best.square() == move.square()
                            ? List.of(best)
                            : search(
                                    topLevel,
                                    move.request().among(both).valuing(both),
                                    topLevelTime.dividedBy(2),
                                    monitor));
        }
        return verdict.markedIf(
                isProved(verdict) || verdict.discsLost() >= MISTAKE_DISCS && !choices.contains(move.square()));
    }

    private static boolean isProved(ReviewedMove move) {
        return move.isExact() && move.worsensResult();
    }

    private static List<MoveValue> search(Engine engine, SearchRequest request, Duration time, SearchMonitor monitor) {
        return unlessCancelled(engine.search(request, SearchBudget.ofWorkAlone(time, monitor.cancelled())), monitor);
    }

    /** A search that was cancelled has a shallow answer, which must be neither kept nor told. */
    private static List<MoveValue> unlessCancelled(List<ScoredMove> answer, SearchMonitor monitor) {
        stopIfCancelled(monitor);
        return MoveValue.allOf(answer);
    }

    private static void stopIfCancelled(SearchMonitor monitor) {
        if (monitor.cancelled().getAsBoolean()) {
            throw new CancellationException();
        }
    }

    private record Move(int index, Position position, Square square) {
        static Move of(ReviewedMove verdict) {
            return new Move(
                    verdict.index(), verdict.position(), verdict.played().square());
        }

        /** Asks for its value and the best move's. */
        SearchRequest request() {
            return SearchRequest.bestMove(position).valuing(square.bit());
        }

        boolean isAmong(List<MoveValue> values) {
            return values.stream().anyMatch(value -> value.square() == square);
        }

        /** From values that hold its own, best first. */
        ReviewedMove verdict(List<MoveValue> values) {
            MoveValue played = values.stream()
                    .filter(value -> value.square() == square)
                    .findFirst()
                    .orElseThrow();
            return new ReviewedMove(
                    index, position, played, values.get(0).discs() > played.discs() ? values.get(0) : played, false);
        }
    }
}
