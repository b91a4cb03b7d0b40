package org.asobiba.reversi.records;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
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
                "f5 d6 {or\nf6} c3 d3 c4",
                "example.org/b2/view#F5-D6-C3-D3-C4",
                "Black: f5\nWhite: d6\nBlack: c3\nWhite: d3\nBlack: c4",
                "f5d6c3d3c4\nBlack: 6\nWhite: 3",
                "1. f5 the usual\n2. d6\n3. c3 Tiger\n4. d3\n5. c4",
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
                        "f5d6c3 | Only the first 3 moves are read. Illegal move 4: White cannot play a1, which turns over no disc.",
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
        assertThat(Samples.read(text)).singleElement().asString().endsWith(". Illegal move " + reason);
    }

    @Test
    void theReasonIsAlsoGivenInJapanese() {
        assertThat(RecordReader.parse("f5f5")
                        .entries()
                        .get(0)
                        .problem()
                        .orElseThrow()
                        .in(Locale.JAPANESE))
                .isEqualTo("第1局：1手目までを読み込みました。2手目が正しくありません：f5 にはもう石があるので、白は打てません。");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Hello there",
                "We meet in room b2 at noon",
                "C4 is an explosive",
                "Rooms c4, c3 are closed",
                "See cells d3, e5, f7 of the sheet",
                "commit c4e5a1b29f0 fixes it",
                "play b f5\nplay w d6\nundo\nplay w f6",
                "12345"
            })
    void proseAloneIsNoGame(String text) {
        assertThatThrownBy(() -> RecordReader.parse(text)).hasMessageStartingWith("No Reversi game was found.");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "f5f6 Diagonal\nc4c3 Other",
                "f5f6\nc4c3",
                "Diagonal: f5f6\nOther: c4c3",
                "f5 f6 Diagonal\nc4 c3 Other",
                "f5 f6\n\nc4 c3",
                "1. f5f6\n2. c4c3",
                "1. f5 f6\n1. c4 c3",
                "1. f5 f6 {Diagonal}\n1. c4 c3 {Other}",
                "f5f6 (Diagonal)\nc4c3 (Other)",
                "name,moves\nDiagonal,f5f6\nOther,c4c3",
                "Diagonal\nf5f6\nOther\nc4c3",
                "f5f6 or c4c3",
                "縦取り\tF5F6\n斜め取り\tC4C3",
                "Diagonal (f5 f6)\nOther (c4 c3)"
            })
    void twoOpeningsAreNotOneGameThoughTheyCouldBePlayedAsOne(String text) {
        assertThat(Samples.read(text)).containsExactly("f5f6", "c4c3");
    }

    @Property(tries = 150, seed = "8")
    void aListOfOpeningsIsReadLineForLine(@ForAll long seed, @ForAll boolean named) {
        Random random = new Random(seed);
        List<String> openings = Stream.generate(() -> RecordWriter.transcript(Samples.randomGame(
                        random.nextLong(), 0, (named ? 2 : 3) + random.nextInt(4), RecordDetails.NONE)))
                .limit(6)
                .toList();
        assertThat(Samples.read(openings.stream()
                        .map(moves -> named ? moves + " Some name" : moves)
                        .collect(Collectors.joining("\n"))))
                .isEqualTo(openings);
    }

    @Property(tries = 150, seed = "8")
    void aScoreSheetIsOneGame(@ForAll long seed, @ForAll @IntRange(min = 1, max = 2) int onALine) {
        GameRecord game = Samples.randomGame(seed, 0, 60, RecordDetails.NONE);
        StringBuilder sheet = new StringBuilder();
        for (int move = 0; move < game.moves().size(); move++) {
            sheet.append(move % onALine == 0 ? "\n" + (move / onALine + 1) + ". " : " ")
                    .append(game.moves().get(move));
        }
        assertThat(Samples.only(sheet.toString())).isEqualTo(game);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        f5 f6\\nc4 c3                  | f5f6c4c3   | Line 2 is read as the rest of this game
        f5d6c3\\nOr else:\\nd3c4       | f5d6c3d3c4 | Other words interrupt the moves at line 3
        f5 d6 c3 (c5) d3 c4            | f5d6c3d3c4 | Other words interrupt the moves at line 1
        f5d6c3 and then d3             | f5d6c3     | “d3” on line 1 is read as a remark
        1. f5\\n2. d6\\n3. c3\\nundo   | f5d6c3     | Line 4 speaks of taking a move back
        """)
    void aDoubtfulReadingIsNeverSilent(String text, String moves, String warning) {
        assertThat(Samples.read(text.replace("\\n", "\n")))
                .singleElement()
                .asString()
                .startsWith(moves + " | " + warning);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "https://questgames.net/reversi/#game/c4e3x1b2f5d6",
                "See www.example.org/game?id=d3c5f6zz ",
                "example.org/r/a1b2c3d4",
                "https://example.org/f5/d6/c3"
            })
    void anAddressWithoutMovesIsToldSo(String text) {
        assertThatThrownBy(() -> RecordReader.parse(text))
                .hasMessageContaining("holds no moves")
                .hasMessageContaining("network");
    }

    @Test
    void aListMayHaveAnOpeningOfOneMove() {
        assertThat(Samples.read("f5 Standard\nf5d6 Perpendicular\nd3 Mirrored")).containsExactly("f5", "f5d6", "d3");
    }
}
