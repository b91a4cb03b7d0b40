package org.asobiba.reversi.school.lessons;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.junit.jupiter.api.Test;

/** What the lessons count, on a board that is small enough to count by eye. */
class MeasureTest {
    private static final Position BOARD = Position.of("""
            - O X - X - - -
            - - - O - - - -
            - - - X - - - -
            - - - O - - - -
            - - - - - - - -
            - - - - - - - -
            - - - - - - - -
            - - - - - - - -
            """, DiscColour.BLACK);

    @Test
    void aCornerThatIsTakenAlongTheEdge() {
        assertThat(squares(Measure.TURNED, Square.A1)).isEqualTo("[b1]");
        assertThat(squares(Measure.EXPOSED, Square.A1)).isEqualTo("[b1]");
        assertThat(squares(Measure.CORNERS_WON, Square.A1)).isEqualTo("[a1]");
        assertThat(squares(Measure.STABLE, Square.A1)).isEqualTo("[a1, b1, c1]");
        assertThat(squares(Measure.EDGE, Square.A1)).isEqualTo("[a1, b1, c1, e1]");
        assertThat(squares(Measure.FRONTIER, Square.A1)).isEqualTo("[a1, b1, c1, e1, d3]");
        assertThat(squares(Measure.REPLIES, Square.A1)).isEqualTo("[]");
        assertThat(squares(Measure.CHOICES, Square.A1)).isEqualTo("[d1, c3, e3, d5]");
    }

    @Test
    void aMoveThatIsTurnedBack() {
        assertThat(squares(Measure.REPLIES, Square.C3)).isEqualTo("[d1, b2]");
        assertThat(squares(Measure.NEW_REPLIES, Square.C3)).isEqualTo("[b2]");
        assertThat(squares(Measure.TURNED_BACK, Square.C3, Square.B2)).isEqualTo("[c3]");
        assertThat(squares(Measure.ANSWERED, Square.C3, Square.B2)).isEqualTo("[c3]");
        assertThat(squares(Measure.OPEN_CORNERS, Square.C3, Square.B2)).isEqualTo("[a1]");
        assertThat(squares(Measure.CORNERS_LOST, Square.C3, Square.B2)).isEqualTo("[]");
    }

    @Test
    void starsFallWithSlipsAndTheBestAreKept() {
        assertThat(IntStream.range(0, 5).map(StoredStars::forSlips)).containsExactly(3, 2, 2, 1, 1);
        LessonProgress progress =
                new LessonProgress(Map.of("lesson.trapping", "3", "lesson.passing", "many", "lesson.corners", "1"));
        assertThat(progress.after("trapping", 1)).isEqualTo(Map.of("lesson.trapping", "3"));
        assertThat(progress.after("corners", 2)).isEqualTo(Map.of("lesson.corners", "2"));
        assertThat(progress.next()).contains("passing");
        assertThat(progress.finished()).isEqualTo(2);
    }

    private static String squares(Measure measure, Square... moves) {
        return Square.in(measure.squares(new LessonLine(BOARD, DiscColour.BLACK, List.of(moves), Map.of())))
                .toString();
    }
}
