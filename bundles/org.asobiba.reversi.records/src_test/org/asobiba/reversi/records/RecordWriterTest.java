package org.asobiba.reversi.records;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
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
}
