package org.asobiba.reversi.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.asobiba.reversi.model.board.Square;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TranscriptTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "f5d6c3d3c4",
                "F5D6C3D3C4\r\n",
                "f5 d6 c3 d3 c4",
                "f5,d6,c3,d3,c4",
                "F5-d6-C3-d3-C4",
                "f5\nd6\n\nc3\nd3\nc4",
                "1. f5 d6\n2. c3 d3\n3. c4 *",
                "1.f5 2.d6 3.c3 4.d3 5.c4",
                "f5d6c3\nd3c4",
                "f5d6c\n3d3c4",
                "ｆ５ｄ６ｃ３　ｄ３ｃ４",
                "1手目 黒 f5\n2手目 白 d6\n3手目 黒 c3\n4手目 白 d3\n5手目 黒 c4",
                "棋譜はf5d6c3d3c4です",
                "Table B2\nf5d6c3d3c4",
                "R1 -- f5d6c3d3c4 -- what a game",
                "Our game of 2024-05-01\n\nMoves: f5d6c3d3c4\nWhite should try f4 next.",
                "https://example.org/?moves=f5d6c3d3c4&id=7",
                "f5 {or e6} d6 c3 d3 c4",
                "\"f5d6c3d3c4\"",
                "----------------------------------------------------------------\nf5d6c3d3c4"
            })
    void movesAreFoundHoweverTheyAreLaidOut(String text) {
        assertThat(Samples.read(text)).containsExactly("f5d6c3d3c4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "--", "pa", "PS", "pass", " pass ", " パス "})
    void aPassMayBeWrittenOrLeftOut(String pass) {
        GameRecord game = Samples.gameWithPass();
        String text = game.plies().stream()
                .map(ply -> ply.square().map(Square::toString).orElse(pass))
                .collect(Collectors.joining());
        assertThat(Samples.only(text)).isEqualTo(game);
    }

    @Property(tries = 150, seed = "8")
    void aGameWrappedAtAnyWidthIsOneGame(@ForAll long seed, @ForAll @IntRange(min = 16, max = 80) int width) {
        GameRecord game = Samples.randomGame(seed, 0, 60, RecordDetails.NONE);
        assertThat(Samples.only(RecordWriter.transcript(game).replaceAll(".{" + width + "}", "$0\n")))
                .isEqualTo(game);
    }

    @Test
    void eachLineMayHoldAGameAndABadOneCostsOnlyItself() {
        assertThat(Samples.read(Samples.WIPEOUT + "\nf5d6c3a1c4\nd3c5f6\nd3c3c4"))
                .containsExactly(
                        Samples.WIPEOUT,
                        "Game 2 is skipped. Illegal move 4: White cannot play a1, which turns over no disc.",
                        "d3c5f6",
                        "d3c3c4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a1d6c3               | 1: Black cannot play a1, which turns over no disc.
            f5f5                 | 2: White cannot play f5, which already has a disc.
            f5d6i3d3             | 3: “i3” is not a square from a1 to h8.
            f5z9                 | 2: “z9” is not a square from a1 to h8.
            f5 d6 c9 d3          | 3: “c9” is not a square from a1 to h8.
            f5d6c                | 3: “c” is not a square from a1 to h8.
            f5--d6               | 2: White passes although there is a move to play.
            e6f4e3f6g5d6e7f5c5a1 | 10: a1 comes after the end of the game.
            """)
    void anIllegalMoveIsReportedWithItsNumber(String text, String reason) {
        assertThat(Samples.read(text)).containsExactly("Game 1 is skipped. Illegal move " + reason);
    }

    @Test
    void theReasonIsAlsoGivenInJapanese() {
        assertThat(RecordReader.parse("f5f5").skipped().get(0).message().in(Locale.JAPANESE))
                .isEqualTo("第1局は読み込めません。2手目が正しくありません：f5 にはもう石があるので、白は打てません。");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Hello there", "We meet in room b2 at noon", "12345"})
    void proseAloneIsNoGame(String text) {
        assertThatThrownBy(() -> RecordReader.parse(text)).hasMessageStartingWith("No Reversi game was found.");
    }
}
