package org.asobiba.reversi.records;

import static org.asobiba.reversi.records.GameTreeTest.path;
import static org.assertj.core.api.Assertions.assertThat;

import org.asobiba.reversi.model.board.DiscColour;
import org.asobiba.reversi.model.board.Position;
import org.asobiba.reversi.model.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SgfTest {
    @ParameterizedTest
    @ValueSource(strings = {"[]", "[tt]", "[pass]", "[PA]"})
    void aPassIsWrittenInEitherWayOrLeftOut(String pass) {
        GameRecord game = Samples.gameWithPass();
        String sgf = RecordWriter.sgf(GameTree.of(game));
        assertThat(sgf).contains("[]");
        assertThat(Samples.only(sgf.replace("[]", pass))).isEqualTo(game);
        assertThat(Samples.only(sgf.replaceAll(";.\\[]", ""))).isEqualTo(game);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(;GM[2];B[fe];W[df])",
                "(;SZ[8];B[fe];W[df])",
                "(;B[fe];W[df])",
                "( ;\nGaMe[2] ;Black[fe]\n;White [df] )",
                "(;gm[2];b[FE];w[DF])",
                "(;GM[2];B[f5];W[d6];W[];B[])",
                "(;GM[2]AB[ed][de]AW[dd][ee](;B[fe](;W[df])))"
            })
    void theSyntaxIsReadAsProgramsWriteIt(String sgf) {
        assertThat(Samples.read(sgf)).containsExactly("f5d6");
    }

    @Test
    void theFirstBranchIsTheMainLine() {
        assertThat(Samples.tree("(;GM[2]C[Start];C[a\\]\\\nb]B[fe](;W[df]TE[2](;B[cc])(;B[ce]))(;C[Or];W[ff]))"))
                .isEqualTo(GameTreeTest.tree("f5d6c3", "f5d6c5", "f5f6")
                        .withComment(MovePath.ROOT, "Start")
                        .withComment(path("f5"), "a]b")
                        .withGlyph(path("f5d6"), MoveGlyph.BRILLIANT)
                        .withComment(path("f5f6"), "Or"));
    }

    @Test
    void aHandicapIsAddedToTheCentreAndItsFirstMoverMayBeWhite() {
        Position start = Samples.only("(;GM[2]AB[aa:ba][hh];W[fd])").start();
        assertThat(start)
                .isEqualTo(new Position(
                        Position.START.black() | Square.A1.bit() | Square.B1.bit() | Square.H8.bit(),
                        Position.START.white(),
                        DiscColour.WHITE));
    }

    @Test
    void aFaultCostsOnlyItsOwnGame() {
        assertThat(Samples.read("""
                (;GM[1]SZ[19];B[fe])
                (;GM[2]SZ[10];B[fe])
                (;GM[2]AB[zz];B[fe])
                (;GM[2];B[fe];AB[aa];W[df])
                (;GM[2];B[fe];W[d
                (;GM[2];B[fe](;W[df])
                (;GM[2];B[fe];W[];B[df])
                (;GM[2];B[fe];W[df])
                """))
                .containsExactly(
                        "Game 1 is skipped. It is a game of Go, not Reversi.",
                        "Game 2 is skipped. Its board size is 10, and only 8 × 8 can be played.",
                        "Game 3 is skipped. Its starting position is missing or cannot be read.",
                        "f5 | Only the first move is read. The next position does not follow from a move.",
                        "f5 | Only the first move is read. Its record is cut short.",
                        "f5d6 | Its record is cut short.",
                        "f5 | Only the first move is read. Illegal move 2: White passes although there is a move to play.",
                        "f5d6");
    }
}
