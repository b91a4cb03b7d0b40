package org.asobiba.reversi.view.review;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import org.asobiba.reversi.engine.MoveValue;
import org.asobiba.reversi.engine.ReviewedMove;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.classic.Line;
import org.asobiba.reversi.model.play.Placement;
import org.asobiba.ui.draw.Box;
import org.junit.jupiter.api.Test;

class GameReviewTest {
    private final Line line = Line.of(Position.START, List.of(Square.F5, Square.D6, Square.C3, Square.D3));
    private final GameReview review = new GameReview(line);

    @Test
    void theGraphFillsInAsVerdictsComeAndALaterVerdictReplacesAnEarlier() {
        assertThat(review.leads()).isEmpty();
        judge(0, 1, 1, false);
        judge(1, -5, -1, false);
        assertThat(review.leads()).containsExactly(1.0, 1.0, 5.0);
        judge(1, -9, -1, true);
        assertThat(review.leads()).containsExactly(1.0, 1.0, 9.0);
    }

    @Test
    void aMistakeIsShownBeforeItIsPlayedWithTheBetterMoveAndTheDiscsLost() {
        judge(0, 1, 1, false);
        judge(1, -9, -1, true);
        review.goTo(1);
        assertThat(review.commentary().in(Locale.ENGLISH))
                .isEqualTo("2. White played d6 and lost 8 discs. f4 was better.");
        assertThat(review.outlook().in(Locale.ENGLISH)).isEqualTo("Black +1");
    }

    @Test
    void theNextMistakeAfterTheLastIsTheFirst() {
        judge(1, -9, -1, true);
        judge(3, -9, -1, true);
        assertThat(review.nextMistake().map(ReviewedMove::index)).contains(1);
        review.goTo(1);
        assertThat(review.nextMistake().map(ReviewedMove::index)).contains(3);
    }

    @Test
    void steppingStopsAtEitherEnd() {
        review.goTo(-1);
        assertThat(review.at()).isZero();
        review.goTo(5);
        assertThat(review.at()).isEqualTo(4);
    }

    @Test
    void aClickOnTheGraphPointsToTheMoveUnderIt() {
        EvaluationGraph graph = EvaluationGraph.in(new Box(0, 0, 600, 500));
        assertThat(graph.moveAt(graph.card().centre(), review)).isEqualTo(2);
    }

    private void judge(int index, double played, double best, boolean mistake) {
        Placement move = line.moves().get(index);
        review.add(new ReviewedMove(
                index,
                move.before(),
                new MoveValue(move.square(), played, false),
                new MoveValue(Square.F4, best, false),
                mistake));
    }
}
