package org.asobiba.reversi.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PositionsTest {
    private static final String CELLS = Samples.START_CELLS;
    private static final Position WHITE_STARTS = Position.START.withTurn(DiscColour.WHITE);

    @ParameterizedTest
    @ValueSource(strings = {" O", " O;", "O", "\to", " W", " White to move", " O; F4:+2; E3:-4;", " O F4:+2;", ",O"})
    void aLineGivesTheCellsAndTheSideToMove(String ending) {
        assertThat(Samples.only("% Problems\n\n" + CELLS + ending))
                .isEqualTo(new GameRecord(WHITE_STARTS, List.of(), RecordDetails.NONE));
    }

    @Test
    void cellsHaveOtherSpellings() {
        assertThat(Samples.only(CELLS.replace('X', '*').replace('-', '.') + " *")
                        .start())
                .isEqualTo(Position.START);
        assertThat(Samples.only(CELLS.replaceAll(".{8}", "$0 ") + "O").start()).isEqualTo(WHITE_STARTS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"%sWhite to move", "%sO", "白番\n%s"})
    void aDiagramIsAPosition(String layout) {
        String diagram = """
                  a b c d e f g h
                1 . . . . . . . .
                2 . . . . . . . .
                3 . . . . . . . .
                4 . . . ○ ● . . .
                5 . . . ● ○ . . .
                6 . . . . . . . .
                7 . . . . . . . .
                8 . . . . . . . .
                """;
        assertThat(Samples.only(layout.formatted(diagram)).start()).isEqualTo(WHITE_STARTS);
    }

    @Test
    void movesAreWorthMoreThanTheDiagramBelowThem() {
        assertThat(Samples.read("f5d6\n" + Position.START.drawing() + "Black to move"))
                .containsExactly("f5d6");
    }

    @Test
    void aDamagedLineKeepsItsNumber() {
        assertThat(Samples.read(String.join(
                        "\n", CELLS.substring(1) + " X;", CELLS.replace('O', '0') + " X;", CELLS, CELLS + " O;")))
                .containsExactly(
                        "Game 1 is skipped. Its board has 63 cells instead of 64.",
                        "Game 2 is skipped. Its board holds “00”. A cell is X, O or -.",
                        "Game 3 is skipped. The side to move is missing. Put X for Black or O for White after the board.",
                        CELLS + " O");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s O;F4F3",
                "%s O; f4 f3",
                "%s O f4f3;",
                "%sOf4f3",
                "%s O\nf4f3",
                "%s\nWhite to move\nf4f3",
                "%s O;\nMoves: f4 f3",
                "Problem 3: %s O;F4F3",
                "setboard %s O f4;f3",
                "https://example.org/?board=%sO&moves=f4f3",
                "8/8/8/3pP3/3Pp3/8/8/8 w - - 0 1 f4f3"
            })
    void movesAfterAPositionArePlayedFromIt(String layout) {
        assertThat(Samples.read(layout.formatted(CELLS))).containsExactly(CELLS + " O f4f3");
    }

    @ParameterizedTest
    @ValueSource(strings = {" O; F4;", " O; F4; E3;", " O; f4 wins", " O % f4f3"})
    void anAnswerIsNotAMovePlayed(String ending) {
        assertThat(Samples.read(CELLS + ending)).containsExactly(CELLS + " O");
    }

    @Test
    void edaxExportsGamesWithAndWithoutAPositionToOneFile() {
        assertThat(Samples.read("F5D6C3\n" + CELLS + " O;F4\nD3C5F6\n" + CELLS + " O;\nF5F6"))
                .containsExactly("f5d6c3", CELLS + " O f4", "d3c5f6", CELLS + " O", "f5f6");
    }
}
