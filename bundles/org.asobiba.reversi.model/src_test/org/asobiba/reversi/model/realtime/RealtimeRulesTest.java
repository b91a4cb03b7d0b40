package org.asobiba.reversi.model.realtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.asobiba.core.Outcome;
import org.asobiba.core.Standing;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.model.play.Placement;
import org.junit.jupiter.api.Test;

class RealtimeRulesTest {
    private static final int BLACK = 0;
    private static final int WHITE = 1;
    private static final RealtimeRules PROTECTED = new RealtimeRules(new RealtimeSettings(HumanSides.BLACK, true));
    private static final RealtimeRules ORIGINAL = new RealtimeRules(new RealtimeSettings(HumanSides.BLACK, false));

    @Test
    void blackStartsOnD4AndE5() {
        assertThat(Square.in(PROTECTED.start("standard").position().black())).containsExactly(Square.D4, Square.E5);
    }

    @Test
    void theOriginalIsWonSixToNothingInTwoMoves() {
        RealtimeBoard board = play(play(ORIGINAL.start("standard"), BLACK, Square.F4), BLACK, Square.C5);
        assertThat(ORIGINAL.standing(board)).isEqualTo(Standing.wonBy(BLACK, List.of(6, 0)));
    }

    @Test
    void byDefaultTheSecondOfThoseMovesIsRefusedWithItsReason() {
        RealtimeBoard board = play(PROTECTED.start("standard"), BLACK, Square.F4);
        assertThat(refusal(board, BLACK, Square.C5)).contains("32 discs");
        assertThat(PROTECTED.moves(board, BLACK)).isEmpty();
        assertThat(PROTECTED.standing(board).isOver()).isFalse();
    }

    @Test
    void theLastDiscFallsOnceThirtyTwoAreOnTheBoardBeforeTheMove() {
        String thirtyOne = "XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXO- -------- -------- -------- -------";
        assertThat(refusal(board(thirtyOne + "-"), BLACK, Square.H4)).contains("32 discs");
        assertThat(PROTECTED.standing(play(board(thirtyOne + "X"), BLACK, Square.H4)))
                .isEqualTo(Standing.wonBy(BLACK, List.of(33, 0)));
    }

    @Test
    void aForbiddenMoveCountsAsNoMoveSoTheGameEnds() {
        RealtimeBoard board = board("XXO-----" + "-".repeat(56));
        assertThat(Square.in(board.forbidden(DiscColour.BLACK))).containsExactly(Square.D1);
        assertThat(PROTECTED.standing(board)).isEqualTo(Standing.wonBy(BLACK, List.of(2, 1)));
    }

    @Test
    void theGameEndsWhenNeitherSideCanMove() {
        RealtimeBoard board = board("X------O" + "-".repeat(56));
        assertThat(PROTECTED.standing(board).isDrawn()).isTrue();
        assertThat(refusal(board, WHITE, Square.D4)).isEqualTo("The game is over.");
    }

    @Test
    void whiteMayMoveFirstAndEachSideKeepsItsLastMove() {
        RealtimeBoard board = play(play(PROTECTED.start("standard"), WHITE, Square.D3), BLACK, Square.C3);
        assertThat(board.lastMoves()).isEqualTo(Map.of(DiscColour.WHITE, Square.D3, DiscColour.BLACK, Square.C3));
    }

    @Test
    void aRefusalSaysWhatIsWrongWithTheSquare() {
        RealtimeBoard board = PROTECTED.start("standard");
        assertThat(refusal(board, BLACK, Square.D4)).isEqualTo("d4 is already taken.");
        assertThat(refusal(board, BLACK, Square.A1)).isEqualTo("A disc on a1 would turn nothing over.");
    }

    private static RealtimeBoard board(String cells) {
        return new RealtimeBoard(PROTECTED.settings(), Position.of(cells, DiscColour.BLACK), Map.of());
    }

    private static RealtimeBoard play(RealtimeBoard board, int seat, Square square) {
        return ((Outcome.Step<RealtimeBoard, Placement>) new RealtimeRules(board.settings()).play(board, seat, square))
                .state();
    }

    private static String refusal(RealtimeBoard board, int seat, Square square) {
        return ((Outcome.Refusal<RealtimeBoard, Placement>) PROTECTED.play(board, seat, square))
                .reason()
                .in(Locale.ENGLISH);
    }
}
