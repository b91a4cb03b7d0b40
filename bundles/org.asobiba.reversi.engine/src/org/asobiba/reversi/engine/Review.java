package org.asobiba.reversi.engine;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.asobiba.reversi.engine.search.ScoredMove;
import org.asobiba.reversi.engine.search.SearchBudget;
import org.asobiba.reversi.engine.search.SearchRequest;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;

/**
 * Judges the moves of a game. It blocks, and belongs to one thread.
 *
 * <p>A quick survey values every move. Each side's worst are then put to the very search that level 8 plays by, and
 * only a move that it would not play can be called a mistake.
 */
public final class Review {
    /** The smallest loss that counts as a mistake. */
    private static final int MISTAKE_DISCS = 4;

    private static final int SUSPECTS_FOR_EACH_SIDE = 4;
    private static final Duration SURVEY_TIME = Duration.ofMillis(80);

    /** The least of its work that level 8 is taken to get through before the clock stops it. */
    private static final double SLOWEST_MACHINE = 0.2;

    /** The survey's part of the progress. */
    private static final double SURVEY_SHARE = 0.4;

    private final Engine engine = new Engine();
    private final Duration topLevelTime;

    /** A review that agrees with level 8 when that has this long for a move. */
    public Review(Duration topLevelTime) {
        this.topLevelTime = topLevelTime;
    }

    /**
     * Reviews legal moves, with the passes left out. The listener hears of each move in turn, and then again of the
     * suspect ones, worst first: a later verdict replaces the earlier one with its index.
     *
     * @return the last verdict on each move, which is fewer than all if the review was cancelled
     */
    public List<ReviewedMove> run(
            Position start, List<Square> moves, Consumer<ReviewedMove> listener, SearchMonitor monitor) {
        List<ReviewedMove> verdicts = new ArrayList<>();
        Position position = start.passIfForced();
        for (Square move : moves) {
            Position next = position.play(move).passIfForced();
            ReviewedMove verdict = survey(verdicts.size(), position, move, monitor);
            if (monitor.cancelled().getAsBoolean()) {
                return verdicts;
            }
            verdicts.add(verdict);
            listener.accept(verdict);
            monitor.progress().accept(SURVEY_SHARE * verdicts.size() / moves.size());
            position = next;
        }
        List<ReviewedMove> suspects = suspects(verdicts);
        for (int done = 0; done < suspects.size(); done++) {
            monitor.progress().accept(SURVEY_SHARE + (1 - SURVEY_SHARE) * done / suspects.size());
            ReviewedMove verdict = confirm(suspects.get(done), monitor);
            if (monitor.cancelled().getAsBoolean()) {
                return verdicts;
            }
            verdicts.set(verdict.index(), verdict);
            listener.accept(verdict);
        }
        monitor.progress().accept(1);
        return verdicts;
    }

    private ReviewedMove survey(int index, Position position, Square move, SearchMonitor monitor) {
        Duration time = topLevelTime.compareTo(SURVEY_TIME) < 0 ? topLevelTime : SURVEY_TIME;
        SearchRequest request = SearchRequest.bestMove(position).valuing(move.bit());
        return verdict(
                index, position, move, engine.search(request, SearchBudget.ofWorkAlone(time, monitor.cancelled())));
    }

    private static List<ReviewedMove> suspects(List<ReviewedMove> verdicts) {
        Comparator<ReviewedMove> worstFirst =
                Comparator.comparingDouble(ReviewedMove::discsLost).reversed();
        return Stream.of(DiscColour.values())
                .flatMap(side -> verdicts.stream()
                        .filter(move -> move.mover() == side && move.discsLost() >= MISTAKE_DISCS)
                        .sorted(worstFirst)
                        .limit(SUSPECTS_FOR_EACH_SIDE))
                .sorted(worstFirst)
                .toList();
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
        boolean mistake = verdict.discsLost() >= MISTAKE_DISCS && !choicesOnSlowMachines.contains(move);
        return new ReviewedMove(verdict.index(), position, verdict.played(), verdict.best(), mistake);
    }

    private static ReviewedMove verdict(int index, Position position, Square move, List<ScoredMove> values) {
        ScoredMove played = values.stream()
                .filter(value -> value.square() == move)
                .findFirst()
                .orElseThrow();
        ScoredMove best = values.get(0).value() > played.value() ? values.get(0) : played;
        return new ReviewedMove(index, position, MoveValue.of(played), MoveValue.of(best), false);
    }
}
