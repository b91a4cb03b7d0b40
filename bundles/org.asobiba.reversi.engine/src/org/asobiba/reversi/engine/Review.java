package org.asobiba.reversi.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.asobiba.reversi.engine.search.ScoredMove;
import org.asobiba.reversi.engine.search.SearchBudget;
import org.asobiba.reversi.engine.search.SearchRequest;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * Judges the moves of a game. It blocks, and takes one game at a time.
 *
 * <p>A quick survey values every move. The ending, as far back as it can be solved, and the suspect moves before it are
 * then put to the very search that the top level plays by. A move that it would play is not called a mistake.
 */
public final class Review {
    /** The smallest loss that counts as a mistake. */
    private static final int MISTAKE_DISCS = 4;

    private static final int SUSPECTS_FOR_EACH_SIDE = 4;
    private static final Duration SURVEY_TIME = Duration.ofMillis(80);

    /** The least of its work that level 8 is taken to get through before the clock stops it. */
    private static final double SLOWEST_MACHINE = 0.2;

    /** With no more empty squares than this the top level's search reaches the end of the game, if not by every line. */
    private static final int RESULT_IN_SIGHT = 30;

    /** How far the progress has come after the survey, and after the ending. */
    private static final double SURVEYED = 0.3;

    private static final double SOLVED = 0.5;

    private final Engine engine = new Engine();
    private final Duration topLevelTime;

    /** What has been found so far, so that a review which was cancelled goes on where it stopped. */
    private final Map<Move, ReviewedMove> surveyed = new HashMap<>();

    private final Map<Move, ReviewedMove> examined = new HashMap<>();

    /** A review that agrees with level 8 when that has this long for a move. */
    public Review(Duration topLevelTime) {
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
        List<ReviewedMove> verdicts = new ArrayList<>();
        Consumer<ReviewedMove> revise = verdict -> {
            verdicts.set(verdict.index(), verdict);
            listener.accept(verdict);
        };
        try {
            Position position = start.passIfForced();
            for (Square move : moves) {
                Move placement = new Move(position, move);
                verdicts.add(
                        remembered(surveyed, placement, verdicts.size(), monitor, () -> survey(placement, monitor)));
                listener.accept(verdicts.get(verdicts.size() - 1));
                monitor.progress().accept(SURVEYED * verdicts.size() / moves.size());
                position = position.play(move).passIfForced();
            }
            solveEnding(verdicts, revise, monitor);
            List<ReviewedMove> suspects = suspects(verdicts);
            for (int done = 0; done < suspects.size(); done++) {
                monitor.progress().accept(SOLVED + (1 - SOLVED) * done / suspects.size());
                revise.accept(examine(suspects.get(done), monitor));
            }
            monitor.progress().accept(1);
        } catch (CancellationException cancelled) {
            // The verdicts so far stand.
        }
        return verdicts;
    }

    /** Works back from the last move, until it comes to one that is too far from the end to be solved. */
    private void solveEnding(List<ReviewedMove> verdicts, Consumer<ReviewedMove> revise, SearchMonitor monitor) {
        for (int index = verdicts.size() - 1;
                index >= 0 && verdicts.get(index).position().empties() <= RESULT_IN_SIGHT;
                index--) {
            ReviewedMove verdict = examine(verdicts.get(index), monitor);
            revise.accept(marked(verdict, verdict.mistake() && verdict.worsensResult()));
            if (!verdict.isExact()) {
                return;
            }
        }
    }

    /** Each side's worst moves, and all that seem to change the result, worst first. */
    private static List<ReviewedMove> suspects(List<ReviewedMove> verdicts) {
        Comparator<ReviewedMove> worstFirst =
                Comparator.comparingDouble(ReviewedMove::discsLost).reversed();
        Stream<ReviewedMove> worst = Stream.of(DiscColour.values())
                .flatMap(side -> verdicts.stream()
                        .filter(move -> move.mover() == side && isCostly(move))
                        .sorted(worstFirst)
                        .limit(SUSPECTS_FOR_EACH_SIDE));
        return Stream.concat(worst, verdicts.stream().filter(move -> move.worsensResult() && isCostly(move)))
                .distinct()
                .sorted(worstFirst)
                .toList();
    }

    /** Early in a game, an estimate that crosses zero by a disc or two says nothing about the result. */
    private static boolean isCostly(ReviewedMove move) {
        return move.discsLost() >= MISTAKE_DISCS
                || move.worsensResult() && (move.isExact() || move.position().empties() <= RESULT_IN_SIGHT);
    }

    private ReviewedMove examine(ReviewedMove move, SearchMonitor monitor) {
        Move placement = new Move(move.position(), move.played().square());
        return remembered(
                examined,
                placement,
                move.index(),
                monitor,
                () -> move.isExact() ? marked(move, isCostly(move)) : confirm(move, monitor));
    }

    /** A search that was cancelled has a shallow answer, which must be neither kept nor told. */
    private static ReviewedMove remembered(
            Map<Move, ReviewedMove> known, Move move, int index, SearchMonitor monitor, Supplier<ReviewedMove> search) {
        ReviewedMove verdict = Optional.ofNullable(known.get(move)).orElseGet(search);
        if (monitor.cancelled().getAsBoolean()) {
            throw new CancellationException();
        }
        known.put(move, verdict);
        return new ReviewedMove(index, verdict.position(), verdict.played(), verdict.best(), verdict.mistake());
    }

    private static ReviewedMove marked(ReviewedMove move, boolean mistake) {
        return new ReviewedMove(move.index(), move.position(), move.played(), move.best(), mistake);
    }

    private ReviewedMove survey(Move move, SearchMonitor monitor) {
        Duration time = topLevelTime.compareTo(SURVEY_TIME) < 0 ? topLevelTime : SURVEY_TIME;
        SearchRequest request =
                SearchRequest.bestMove(move.before()).valuing(move.square().bit());
        return verdict(
                0,
                move.before(),
                move.square(),
                engine.search(request, SearchBudget.ofWorkAlone(time, monitor.cancelled())));
    }

    private ReviewedMove confirm(ReviewedMove suspect, SearchMonitor monitor) {
        Position position = suspect.position();
        Square move = suspect.played().square();
        SearchBudget budget = SearchBudget.ofWorkAlone(topLevelTime, monitor.cancelled());
        Set<Square> choicesOnSlowMachines = EnumSet.noneOf(Square.class);
        List<ScoredMove> values = engine.candidates(position, EngineLevel.EIGHT, budget, earlier -> {
            if (budget.shareSpent() >= SLOWEST_MACHINE) {
                choicesOnSlowMachines.add(earlier.square());
            }
        });
        if (values.stream().noneMatch(candidate -> candidate.square() == move)) {
            long both = move.bit() | values.get(0).square().bit();
            SearchRequest request = SearchRequest.bestMove(position).among(both).valuing(both);
            values = engine.search(request, SearchBudget.ofWorkAlone(topLevelTime.dividedBy(4), monitor.cancelled()));
        }
        ReviewedMove verdict = verdict(suspect.index(), position, move, values);
        boolean proved = verdict.isExact() && verdict.worsensResult();
        return marked(verdict, proved || isCostly(verdict) && !choicesOnSlowMachines.contains(move));
    }

    private static ReviewedMove verdict(int index, Position position, Square move, List<ScoredMove> values) {
        ScoredMove played = values.stream()
                .filter(value -> value.square() == move)
                .findFirst()
                .orElseThrow();
        ScoredMove best = values.get(0).value() > played.value() ? values.get(0) : played;
        return new ReviewedMove(index, position, MoveValue.of(played), MoveValue.of(best), false);
    }

    private record Move(Position before, Square square) {}
}
