package org.asobiba.reversi.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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

        List<ReviewedMove> review = new Review(TIME).run(Position.START, moves, move -> {}, SearchMonitor.NONE);

        assertThat(review).extracting(move -> move.played().square()).isEqualTo(moves);
        assertThat(review)
                .filteredOn(ReviewedMove::mistake)
                .extracting(ReviewedMove::mover)
                .containsOnly(DiscColour.WHITE);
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
        Engine engine = new Engine();
        Dice dice = new Dice(seed);
        List<Square> moves = new ArrayList<>();
        Position position = Position.START;
        while (!position.isOver()) {
            EngineLevel level = position.toMove() == DiscColour.BLACK ? EngineLevel.EIGHT : EngineLevel.TWO;
            Square move = engine.choose(position, level, SearchBudget.ofWorkAlone(time, () -> false), dice)
                    .orElseThrow();
            moves.add(move);
            position = position.play(move).passIfForced();
        }
        return moves;
    }
}
