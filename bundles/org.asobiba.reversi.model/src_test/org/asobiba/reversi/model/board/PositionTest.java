package org.asobiba.reversi.model.board;

import static org.asobiba.reversi.model.board.DiscColour.BLACK;
import static org.asobiba.reversi.model.board.DiscColour.WHITE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;

class PositionTest {
    private static final Position WHITE_IS_STUCK = Position.of("XO" + "-".repeat(62), WHITE);

    @Test
    void aMoveTurnsDiscsOverAndHandsOnTheTurn() {
        Position after = Position.START.play(Square.F5);

        assertThat(after.toMove()).isEqualTo(WHITE);
        assertThat(after.legalMoves()).containsExactly(Square.F4, Square.D6, Square.F6);
        assertThat(after.drawing()).isEqualTo("""
                --------
                --------
                --------
                ---OX---
                ---XXX--
                --------
                --------
                --------
                """);
        assertThat(Position.of(after.drawing(), WHITE)).isEqualTo(after);
    }

    @Test
    void illegalMovesPassesAndBoardsAreRefused() {
        assertThatIllegalArgumentException().isThrownBy(() -> Position.START.play(Square.A1));
        assertThatIllegalArgumentException().isThrownBy(() -> Position.START.play(Square.D4));
        assertThatIllegalStateException().isThrownBy(Position.START::pass);
        assertThatIllegalArgumentException().isThrownBy(() -> new Position(1, 1, BLACK));
        assertThatIllegalArgumentException().isThrownBy(() -> Position.of("XO-", BLACK));
    }

    @Test
    void aSideWithNoMovePasses() {
        assertThat(WHITE_IS_STUCK.isOver()).isFalse();
        assertThat(WHITE_IS_STUCK.passIfForced()).isEqualTo(WHITE_IS_STUCK.withTurn(BLACK));
        assertThat(Position.START.passIfForced()).isEqualTo(Position.START);
    }

    @Test
    void emptySquaresGoToTheWinner() {
        Position end = WHITE_IS_STUCK.pass().play(Square.C1);

        assertThat(end.isOver()).isTrue();
        assertThat(end.mustPass()).isFalse();
        assertThat(end.leader()).contains(BLACK);
        assertThat(end.count(BLACK)).isEqualTo(3);
        assertThat(end.officialCount(BLACK)).isEqualTo(64);
        assertThat(end.officialLead(WHITE)).isEqualTo(-64);
    }

    @Test
    void emptySquaresAreSharedInADraw() {
        Position end = Position.of("X" + "-".repeat(62) + "O", BLACK);

        assertThat(end.leader()).isEmpty();
        assertThat(end.officialCount(WHITE)).isEqualTo(32);
    }

    @Test
    void squaresAreReadInEitherCaseAndWrittenInLower() {
        assertThat(Square.parse("D3")).contains(Square.at(3, 2));
        assertThat(Square.parse("h8").orElseThrow()).hasToString("h8");
        assertThat(new String[] {"", "i1", "a0", "a9", "a10"})
                .allSatisfy(name -> assertThat(Square.parse(name)).isEmpty());
    }
}
