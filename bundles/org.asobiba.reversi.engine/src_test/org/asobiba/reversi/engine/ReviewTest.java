package org.asobiba.reversi.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.asobiba.core.Dice;
import org.asobiba.reversi.engine.search.SearchBudget;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReviewTest {
    private static final Duration TIME = Duration.ofMillis(8);

    @ParameterizedTest
    @CsvSource({"1, 1", "2, 2", "3, 4"})
    void theTopLevelsOwnMovesAreNeverMistakesEvenOnASlowMachine(long seed, int slowness) {
        List<Square> moves = topLevelAsBlack(seed, TIME.dividedBy(slowness));

        List<ReviewedMove> review = new Review(1, TIME).run(Position.START, moves, move -> {}, SearchMonitor.NONE);

        assertThat(review).extracting(move -> move.played().square()).isEqualTo(moves);
        assertThat(review)
                .filteredOn(ReviewedMove::mistake)
                .isNotEmpty()
                .allMatch(move -> move.mover() == DiscColour.WHITE);
    }

    @Test
    void aMoveThatThrowsAwayADrawIsMarkedThoughItCostsOnlyTwoDiscs() {
        Position drawn =
                Position.of("-XOOO-X-X-OOOXXOXXOXXOXXX-XXOXOOXX-OXXOOXXOOXXOXXXXXXOXXOOXXXXXX", DiscColour.BLACK);

        ReviewedMove f1 = new Review(TIME)
                .run(drawn, List.of(Square.F1), move -> {}, SearchMonitor.NONE)
                .get(0);

        assertThat(f1)
                .isEqualTo(new ReviewedMove(
                        0, drawn, new MoveValue(Square.F1, -2, true), new MoveValue(Square.H1, 0, true), true));
        assertThat(f1.resultChange().in(Locale.ENGLISH)).isEqualTo("It turns a draw into a loss.");
    }

    /** Each side throws the result away whenever it can, as cheaply as it can. */
    @Test
    void everyMoveThatChangesTheResultIsMarkedHoweverManyThereAre() {
        Solver solver = new Solver();
        int changes = 0;
        for (long seed = 1; changes < 12; seed++) {
            Position start = Games.random(seed, 13);
            List<Square> moves = new ArrayList<>();
            List<Boolean> changed = new ArrayList<>();
            for (Position position = start;
                    !position.isOver();
                    position = position.play(moves.get(moves.size() - 1)).passIfForced()) {
                List<MoveValue> values = solver.values(position);
                double best = Math.signum(values.get(0).discs());
                Optional<MoveValue> worse = values.stream()
                        .filter(value -> Math.signum(value.discs()) < best)
                        .findFirst();
                moves.add(worse.orElse(values.get(0)).square());
                changed.add(worse.isPresent());
            }
            changes += Collections.frequency(changed, true);

            assertThat(new Review(Duration.ofMillis(200)).run(start, moves, move -> {}, SearchMonitor.NONE))
                    .as("seed %d", seed)
                    .extracting(ReviewedMove::mistake)
                    .isEqualTo(changed);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "2, 0, true",
        "2, -2, true",
        "0, -2, true",
        "20, 2, false",
        "-2, -20, false",
        "1.1, 0.9, false",
        "1.5, -0.5, true"
    })
    void onlyAWorseResultCounts(double best, double played, boolean worse) {
        ReviewedMove move = new ReviewedMove(
                0,
                Position.START,
                new MoveValue(Square.F5, played, false),
                new MoveValue(Square.D3, best, false),
                false);

        assertThat(move.worsensResult()).isEqualTo(worse);
    }

    @Test
    void aCancelledReviewGoesOnToTheSameVerdicts() {
        List<Square> moves = topLevelAsBlack(2, Duration.ZERO);
        Review review = new Review(1, Duration.ofMillis(2));
        Map<Integer, ReviewedMove> before = new HashMap<>();
        List<ReviewedMove> after = new ArrayList<>();
        BooleanSupplier oneIsMarked =
                () -> before.values().stream().anyMatch(move -> move.mistake() && !move.isExact());

        review.run(
                Position.START,
                moves,
                move -> before.put(move.index(), move),
                new SearchMonitor(oneIsMarked, part -> {}));
        review.run(Position.START, moves, after::add, SearchMonitor.NONE);

        assertThat(oneIsMarked.getAsBoolean()).isTrue();
        assertThat(after).startsWith(before.values().toArray(ReviewedMove[]::new));
    }

    @Test
    void lossesNearTheEndAreExactAndTheGraphEndsOnTheResult() {
        Position start = Games.random(4, 8);
        List<Square> moves = new ArrayList<>();
        Position end = start;
        while (!end.isOver()) {
            moves.add(end.legalMoves().get(0));
            end = end.play(end.legalMoves().get(0)).passIfForced();
        }

        List<ReviewedMove> review =
                new Review(EngineLevel.DEFAULT_TIME).run(start, moves, move -> {}, SearchMonitor.NONE);

        assertThat(review).anyMatch(ReviewedMove::mistake).allSatisfy(move -> {
            int best = Games.minimax(move.position());
            assertThat(move.discsLost())
                    .isEqualTo(best
                            + Games.minimax(move.position().play(move.played().square())));
            assertThat(-Games.minimax(move.position().play(move.best().square())))
                    .isEqualTo(best);
        });
        assertThat(review.get(moves.size() - 1).blackLead()).isEqualTo(end.officialLead(DiscColour.BLACK));
    }

    @Test
    void verdictsArriveInOrderAndStopWhenCancelled() {
        List<ReviewedMove> heard = new ArrayList<>();

        List<ReviewedMove> review = new Review(TIME)
                .run(
                        Position.START,
                        topLevelAsBlack(1, Duration.ZERO),
                        heard::add,
                        new SearchMonitor(() -> heard.size() == 5, part -> {}));

        assertThat(heard).isEqualTo(review).extracting(ReviewedMove::index).containsExactly(0, 1, 2, 3, 4);
    }

    /** A game against level 2. The top level is held to its work alone, so that a busy machine changes nothing. */
    private static List<Square> topLevelAsBlack(long seed, Duration time) {
        Engine engine = new Engine(1, true);
        Dice dice = new Dice(seed);
        List<Square> moves = new ArrayList<>();
        Position position = Position.START;
        while (!position.isOver()) {
            EngineLevel level = position.toMove() == DiscColour.BLACK ? EngineLevel.NINE : EngineLevel.TWO;
            Square move = engine.choose(position, level, SearchBudget.ofWorkAlone(time, () -> false), dice)
                    .orElseThrow();
            moves.add(move);
            position = position.play(move).passIfForced();
        }
        return moves;
    }
}
