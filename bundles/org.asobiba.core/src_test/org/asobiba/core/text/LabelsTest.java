package org.asobiba.core.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.asobiba.core.option.Option;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Labels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LabelsTest {
    private static final Option<Integer> TICK =
            Option.whole("tick", 100, 20, 1000).inMillis();
    private static final Map<String, Option<Integer>> OPTIONS = Map.of(
            "clock", Option.wholeOrOff("clock", 0, 50, 60_000).inMillis(),
            "step", Option.whole("step", 0, -5000, 5000).inMillis(),
            "wave", Option.whole("wave", 21, 3, 300).inUnitsOf(options -> Duration.ofMillis(options.get(TICK))),
            "memory", Option.whole("memory", 4, 0, 52),
            "hint", Option.wholeOrOff("hint", 0, 1, 9),
            "year", Option.whole("year", 2020, 0, 9999));

    private final Labels labels = new Labels(Messages.beside(LabelsTest.class), "toy");

    @ParameterizedTest
    @CsvSource({
        "clock, 500, 0.5 s, 0.5秒, 0.5びょう", "clock, 60000, 60 s, 60秒, 60びょう", "clock, 1234, 1.234 s, 1.234秒, 1.234びょう",
        "clock, 0, No limit, 制限なし, せいげん なし", "step, -250, -0.25 s, -0.25秒, -0.25びょう", "step, 0, 0 s, 0秒, 0びょう",
        "wave, 21, 2.1 s, 2.1秒, 2.1びょう", "memory, 4, 4 cards, 4枚, 4まい", "memory, 52, Every card, ぜんぶ, ぜんぶ",
        "hint, 0, Off, なし, なし", "year, 2020, 2020, 2020, 2020", "clock, 7, 7, 7, 7"
    })
    void aNumberIsInThePlayersWords(String key, String value, String english, String japanese, String kana) {
        Text text = labels.value(OPTIONS.get(key), value);
        assertThat(Stream.of("en", "ja", "ja-Hira").map(tag -> text.in(Locale.forLanguageTag(tag))))
                .containsExactly(english, japanese, kana);
    }

    @Test
    void aCountOfTicksFollowsTheirLength() {
        assertThat(labels.value(OPTIONS.get("wave"), "21", Options.NONE.with(TICK, 200))
                        .in(Locale.ENGLISH))
                .isEqualTo("4.2 s");
    }

    @Test
    void aGamesOwnUnitComesBeforeTheSharedOne() {
        assertThat(new Labels(labels.messages(), "other")
                        .value(OPTIONS.get("memory"), "4")
                        .in(Locale.ENGLISH))
                .isEqualTo("4 faces");
    }

    @Test
    void aUnitThatThrowsIsReportedAndTheStoredValueIsShown() {
        List<Throwable> failures = new ArrayList<>();
        Option<Integer> broken = Option.whole("wait", 1, 1, 9).inUnitsOf(options -> {
            throw new IllegalStateException();
        });
        assertThat(new Labels(labels.messages(), "toy", failures::add)
                        .value(broken, "3")
                        .get())
                .isEqualTo("3");
        assertThat(failures).hasSize(1);
    }
}
