package org.asobiba.reversi.model.board;

import static org.assertj.core.api.Assertions.assertThat;

import org.asobiba.core.Dice;
import org.junit.jupiter.api.Test;

class StableDiscsTest {
    @Test
    void discsGrowStableFromACornerButNotPastAGap() {
        Position position = Position.of("""
        XXX-X---
        XX------
        X-------
        ---OX---
        ---XO---
        --------
        --------
        -----OO-""", DiscColour.BLACK);

        assertThat(Square.in(StableDiscs.of(position))).hasToString("[a1, b1, c1, a2, b2, a3]");
    }

    @Test
    void aWedgeBetweenStableDiscsIsStableThoughItsEdgeIsNotFull() {
        Position position = Position.of("XOX-----" + "-".repeat(56), DiscColour.BLACK);
        Position wedged = Position.of("XOXOOOO-" + "-".repeat(56), DiscColour.BLACK);

        assertThat(Square.in(StableDiscs.of(position))).containsExactly(Square.A1);
        assertThat(Square.in(StableDiscs.of(wedged))).containsExactly(Square.A1, Square.B1, Square.C1);
    }

    @Test
    void noStableDiscTurnsInRandomGames() {
        Dice dice = new Dice(1);
        for (int game = 0; game < 30; game++) {
            Position position = Position.START;
            long stable = 0;
            while (!position.isOver()) {
                Square move = dice.shuffled(position.legalMoves()).get(0);
                assertThat(position.flips(move) & stable)
                        .as("%s at %s", move, position)
                        .isZero();
                position = position.play(move).passIfForced();
                stable |= StableDiscs.of(position);
            }
            assertThat(position.empties() > 0 || stable == -1L)
                    .as("a full board is stable")
                    .isTrue();
        }
    }
}
