package org.asobiba.reversi.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RecordWriterTest {
    private static final RecordDetails DETAILS = new RecordDetails("くろ", "Shiro", "Family cup", "2024-05-01");

    @Property(tries = 200, seed = "8")
    void anyGameReadsBackAsItWasWritten(
            @ForAll long seed, @ForAll @IntRange(max = 58) int before, @ForAll @IntRange(max = 70) int length) {
        GameRecord game = Samples.randomGame(seed, seed % 2 == 0 ? 0 : before, length, DETAILS);
        assertThat(Samples.only(RecordWriter.pgn(game))).isEqualTo(game);
        assertThat(Samples.only(RecordWriter.ggf(game))).isEqualTo(game);
        assertThat(Samples.only(RecordWriter.transcript(game)))
                .isEqualTo(new GameRecord(game.start(), game.moves(), RecordDetails.NONE));
    }

    @Test
    void theFormatsLookAsOtherProgramsExpect() {
        GameRecord game = new GameRecord(
                Samples.only("f5").start(), Samples.only(Samples.WIPEOUT).moves(), DETAILS);
        assertThat(RecordWriter.pgn(game)).isEqualTo("""
                [Event "Family cup"]
                [Site "?"]
                [Date "2024.05.01"]
                [Round "?"]
                [Black "くろ"]
                [White "Shiro"]
                [Result "64-0"]

                1. e6 f4 2. e3 f6 3. g5 d6 4. e7 f5 5. c5 64-0

                """);
        assertThat(RecordWriter.ggf(game))
                .isEqualTo("(;GM[Othello]PC[Family cup]DT[2024.05.01]PB[くろ]PW[Shiro]TY[8]RE[+64.000]"
                        + "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]"
                        + "B[e6]W[f4]B[e3]W[f6]B[g5]W[d6]B[e7]W[f5]B[c5];)\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"a\"] 1. d3 [x \"", "back\\", "\\\"]", "x]B[a1];)(;GM[Go]", "{one\n\ttwo", "“Ace”] d3", "$1 {0}"
            })
    void aNameStaysAName(String name) {
        GameRecord game = Samples.randomGame(1, 0, 4, new RecordDetails(name, name, name, ""));
        assertThat(Samples.only(RecordWriter.pgn(game))).isEqualTo(game);
        GameRecord fromGgf = Samples.only(RecordWriter.ggf(game));
        assertThat(fromGgf.moves()).isEqualTo(game.moves());
        assertThat(Normalizer.normalize(fromGgf.details().black(), Normalizer.Form.NFKC))
                .isEqualTo(game.details().black());
    }

    @Property(tries = 300, seed = "8")
    void commentsVariationsRatingsAndTheEndingSurvivePgnAndSgf(@ForAll long seed, @ForAll Termination ending) {
        List<String> comments = List.of(
                "Good",
                "定石 {虎} \\ [a] (b); 1-0",
                "one\n\n  two\n[Event \"x\"]\n% three",
                "(;GM[2];B[fe])",
                "c3 d3\r\n1. f5",
                "{ $1 \\");
        GameTree tree = Samples.randomTree(
                seed,
                comments,
                new RecordDetails("くろ", "Shiro", "Cup", "2024-05", "3", "Tokyo", "1500", "3d", Optional.empty()));
        if (seed % 2 == 0 && !tree.mainLine().isOver()) {
            tree = tree.withDetails(tree.details().withTermination(Optional.of(ending)));
        }
        assertThat(Samples.tree(RecordWriter.pgn(tree))).isEqualTo(tree);
        assertThat(Samples.tree(RecordWriter.sgf(tree))).isEqualTo(tree);
    }

    @Test
    void anAnnotatedGameLooksAsOtherProgramsExpect() {
        GameTree tree = Samples.tree(Samples.file("resigned-with-notes.pgn"));
        assertThat(RecordWriter.pgn(tree)).endsWith("""
        [Result "0-1"]
        [BlackElo "1500"]
        [Termination "resignation"]

        1. f5 {The usual start} 1... d6 2. c3 (2. c5 f4 {Rose}) 2... d3 3. c4 0-1

        """);
        assertThat(RecordWriter.sgf(tree)).isEqualTo("""
        (;GM[2]FF[4]CA[UTF-8]SZ[8]PB[Kuro]BR[1500]PW[Shiro]EV[Club]RE[W+Resign]
        AB[ed][de]AW[dd][ee]PL[B]
        ;B[fe]C[The usual start];W[df]
        (;B[cc];W[dc];B[cd])
        (;B[ce];W[fd]C[Rose]))
        """);
    }
}
