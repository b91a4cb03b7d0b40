package org.asobiba.reversi.view.realtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.HumanSides;
import org.asobiba.reversi.model.realtime.RealtimeBoard;
import org.asobiba.reversi.model.realtime.RealtimeSettings;
import org.junit.jupiter.api.Test;

class PendingMovesTest {
    private static final RealtimeBoard START = boardOf(Position.START);

    private final PendingMoves pending = new PendingMoves();

    @Test
    void eachSideHoldsItsDiscUntilItsOwnMoveIsJudged() {
        pending.hold(START, DiscColour.BLACK, Square.F5);
        pending.hold(START, DiscColour.WHITE, Square.F4);
        assertThat(pending.over(START)).isEqualTo(Map.of(DiscColour.BLACK, Square.F5, DiscColour.WHITE, Square.F4));
        pending.release(DiscColour.BLACK);
        assertThat(pending.over(START)).isEqualTo(Map.of(DiscColour.WHITE, Square.F4));
    }

    @Test
    void noDiscShowsWhereItCouldNotLand() {
        pending.hold(START, DiscColour.BLACK, Square.A1);
        pending.hold(START, DiscColour.WHITE, Square.D4);
        assertThat(pending.over(START)).isEmpty();
    }

    @Test
    void noDiscStaysOverAGameThatHasEnded() {
        pending.hold(START, DiscColour.WHITE, Square.F4);
        assertThat(pending.over(boardOf(Position.of("XX" + "-".repeat(62), DiscColour.BLACK))))
                .isEmpty();
    }

    private static RealtimeBoard boardOf(Position position) {
        return new RealtimeBoard(new RealtimeSettings(HumanSides.BOTH, true), position, Map.of());
    }
}
