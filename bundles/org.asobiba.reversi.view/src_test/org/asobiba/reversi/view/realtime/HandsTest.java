package org.asobiba.reversi.view.realtime;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.asobiba.reversi.model.board.Colour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.play.People;
import org.asobiba.reversi.model.realtime.RealtimeBoard;
import org.asobiba.reversi.model.realtime.RealtimeSettings;
import org.junit.jupiter.api.Test;

class HandsTest {
    private static final RealtimeBoard START = boardOf(Position.START);

    private final Hands hands = new Hands();

    @Test
    void eachSideHoldsItsDiscUntilItsOwnMoveIsJudged() {
        hands.reach(START, Colour.BLACK, Square.F5);
        hands.reach(START, Colour.WHITE, Square.F4);
        assertThat(hands.over(START)).isEqualTo(Map.of(Colour.BLACK, Square.F5, Colour.WHITE, Square.F4));
        hands.release(Colour.BLACK);
        assertThat(hands.over(START)).isEqualTo(Map.of(Colour.WHITE, Square.F4));
    }

    @Test
    void noDiscShowsWhereItCouldNotLand() {
        hands.reach(START, Colour.BLACK, Square.A1);
        hands.reach(START, Colour.WHITE, Square.D4);
        assertThat(hands.over(START)).isEmpty();
    }

    @Test
    void noDiscStaysOverAGameThatHasEnded() {
        hands.reach(START, Colour.WHITE, Square.F4);
        assertThat(hands.over(boardOf(Position.of("XX" + "-".repeat(62), Colour.BLACK))))
                .isEmpty();
    }

    private static RealtimeBoard boardOf(Position position) {
        return new RealtimeBoard(new RealtimeSettings(People.BOTH, true, false, true), position, Map.of());
    }
}
