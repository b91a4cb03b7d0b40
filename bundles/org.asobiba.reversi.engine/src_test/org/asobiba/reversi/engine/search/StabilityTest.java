package org.asobiba.reversi.engine.search;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.asobiba.reversi.engine.Games;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.asobiba.reversi.model.board.StableDiscs;
import org.junit.jupiter.api.Test;

class StabilityTest {
    @Test
    void stabilitySpreadsFromACornerAndAlongAFullEdge() {
        Position position = Position.of("""
                XXX-X---
                XX------
                X-------
                ---XO---
                ---OX---
                --------
                --------
                OOXOXOOO
                """, DiscColour.BLACK);

        assertThat(Square.in(Stability.stable(position.black(), position.black() | position.white())))
                .hasToString("[a1, b1, c1, a2, b2, a3, c8, e8]");
    }

    @Property(tries = 200, seed = "7")
    void noOrderOfMovesTurnsAStableDiscOver(@ForAll long seed) {
        Position position = Games.random(seed, 5);

        assertThat(Stability.stable(position.black(), position.black() | position.white()) & everFlipped(position))
                .isZero();
    }

    @Property(tries = 200, seed = "7")
    void playersAreShownEveryDiscThatTheSearchTakesForStable(@ForAll long seed) {
        Position position = Games.random(seed, 12);

        assertThat(Stability.stable(position.black(), position.black() | position.white()) & ~StableDiscs.of(position))
                .isZero();
    }

    private static long everFlipped(Position position) {
        long flipped = 0;
        for (DiscColour colour : DiscColour.values()) {
            Position turn = position.withTurn(colour);
            for (Square move : turn.legalMoves()) {
                flipped |= turn.flips(move) | everFlipped(turn.play(move));
            }
        }
        return flipped;
    }
}
