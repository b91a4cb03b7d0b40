package org.asobiba.reversi.records;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PgnTest {
    private static final String TAGS = "[Black \"Kuro\"]\n[White \"Shiro\"]\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1. f5 d6 2. c3 d3 *", "1.F5\nD6 2.C3 D3 1-0",
                        "1. f5 {not\ne6} d6! 2. c3 $1 (2. c5 (2. c4) f4) 2... d3?!",
                "1. f5 d6 ; or f6\n2. c3 d3", "f5d6c3d3 0-0\nThanks for the game, see you at table b2",
                        "1. f5\u00a0d6 2. c3 d3"
            })
    void numbersRemarksAndVariationsAreNotMoves(String moves) {
        assertThat(Samples.read("Club night (A1 group), 3-1\n\n" + TAGS + moves))
                .containsExactly("f5d6c3d3");
    }

    @Test
    void tagsComeInAnyOrderAndTheFirstOfARepeatedOneCounts() {
        GameRecord game = Samples.only("""
                [white "Shiro "Ace" Neko"] [Date "2020.3.??"]
                [Date "0.0.0"]
                [Event "?"]
                [Site "Home"]
                [Black "Kuro \\"K\\""]
                1. f5
                """);
        assertThat(game.details()).isEqualTo(new RecordDetails("Kuro \"K\"", "Shiro \"Ace\" Neko", "Home", "2020-03"));
    }

    @Test
    void theResultComesFromTheMovesAndNeverFromTheTag() {
        GameRecord game = Samples.only("[Result \"0-64\"]\n" + Samples.WIPEOUT + " 0-1");
        assertThat(game.isOver()).isTrue();
        assertThat(game.end().white()).isZero();
    }

    @Test
    void gamesKeepTheirNumbersWhenOthersAreSkipped() {
        assertThat(Samples.read(TAGS + "1. f5 d6\nNext game\n" + TAGS + "1. f5 Nf6 2. c3\n"
                        + "[Variant \"Anti\"]\n1. f5\n[Variant \"10x10\"]\n1. f5\n[FEN \"8/8 b\"]\n1. f5\n"
                        + "[Round \"6\"]\n1. f5 {oh\n[Round \"7\"]\n1. f5 (d6\n[Round \"8\"]\n1. d3 *\n1. c4 e3 *"))
                .containsExactly(
                        "f5d6",
                        "Game 2 (Kuro – Shiro) is skipped. Illegal move 2: “Nf6” is not a square from a1 to h8.",
                        "Game 3 is skipped. It is an anti game, in which the fewest discs win.",
                        "Game 4 is skipped. Its board size is 10, and only 8 × 8 can be played.",
                        "Game 5 is skipped. Its starting position is missing or cannot be read.",
                        "Game 6 is skipped. A remark that starts with “{” is never closed.",
                        "Game 7 is skipped. A remark that starts with “(” is never closed.",
                        "d3",
                        "c4e3");
    }

    @Test
    void aGameWithoutMovesDoesNotSwallowTheNext() {
        String header = "[Event \"Cup\"]\n" + TAGS + "[Result \"64-0\"]\n\n";
        assertThat(Samples.read(header + header + "1. f5")).containsExactly(Samples.START_CELLS + " X", "f5");
    }
}
