package org.asobiba.reversi.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.junit.jupiter.api.Test;

class GgfTest {
    private static final String BOARD = Samples.START_CELLS.replace('X', '*');

    @Test
    void anArchiveLineHoldsSeveralGamesAndKomiBidsAreNotMoves() {
        String game =
                "(;GM[Othello]PB[Kuro]DT[946684800]TY[8k]KB[e6]KW[c4/1]BO[8 " + BOARD + " *]B[F5/1.5/3]W[d6//2];)";
        assertThat(Samples.read("2 " + game + game)).containsExactly("f5d6", "f5d6");
        assertThat(Samples.only(game).details()).isEqualTo(new RecordDetails("Kuro", "", "", "2000-01-01"));
    }

    @Test
    void theBoardSaysWhoStarts() {
        assertThat(Samples.read("(;GM[Othello]BO[8" + BOARD + "O]W[f4]B[f3];)"))
                .containsExactly(Samples.START_CELLS + " O f4f3");
    }

    @Test
    void gamesThatCannotBePlayedAreNamedAndTheOthersLoad() {
        assertThat(Samples.read("""
                        (;GM[Othello]PB[Kuro]PW[Shiro]TY[4]BO[4 ---- -O*- -*O- ---- *]B[a2];)
                        (;GM[Othello]TY[s8ar20]B[f5];)
                        (;GM[Amazons]B[f5];)
                        (;GM[Othello]TY[8r20]B[f5];)
                        (;GM[Othello]B[f5]B[d6];)
                        (;GM[Othello]B[f5]W[d
                        (;GM[Othello]B[f5]W[d6];)
                        (;GM[Othello]B[f5]
                        """))
                .containsExactly(
                        "Game 1 (Kuro – Shiro) is skipped. Its board size is 4, and only 8 × 8 can be played.",
                        "Game 2 is skipped. It is an anti game, in which the fewest discs win.",
                        "Game 3 is skipped. It is a game of Amazons, not Reversi.",
                        "Game 4 is skipped. Its starting position is missing or cannot be read.",
                        "f5 | Only the first move is read. Illegal move 2: d6 is out of turn, as White is to move.",
                        "f5 | Only the first move is read. Its record is cut short.",
                        "f5d6",
                        "f5 | Only the first move is read. Its record is cut short.");
    }

    @Test
    void ratingsAndALossOnTimeAreKept() {
        GameRecord game = Samples.only("(;GM[Othello]RB[2197.01]RW[1800]RE[-12.000:t]B[f5]W[d6];)");
        assertThat(game.details())
                .isEqualTo(new RecordDetails(
                        "", "", "", "", "", "", "2197.01", "1800", Optional.of(Termination.BLACK_OUT_OF_TIME)));
        assertThat(Samples.only(RecordWriter.ggf(game))).isEqualTo(game);
    }

    @Test
    void aPassMayBeLeftOut() {
        GameRecord game = Samples.gameWithPass();
        assertThat(RecordWriter.ggf(game)).contains("[PA]");
        assertThat(Samples.only(RecordWriter.ggf(game).replaceAll(".\\[PA]", "")))
                .isEqualTo(game);
    }
}
