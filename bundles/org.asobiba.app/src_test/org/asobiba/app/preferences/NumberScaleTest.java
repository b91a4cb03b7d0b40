package org.asobiba.app.preferences;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.Collectors;
import org.asobiba.core.option.Kind;
import org.asobiba.core.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NumberScaleTest {
    private static final Map<String, NumberScale> SCALES = Map.of(
            "millis", scale(50, 10_000, true, OptionalLong.of(1)),
            "signed", scale(-10_000, 10_000, false, OptionalLong.of(1)),
            "ticks", scale(3, 300, false, OptionalLong.of(100)),
            "percent", scale(5, 100, false, OptionalLong.empty()),
            "year", scale(0, 9999, false, OptionalLong.empty()));

    private static NumberScale scale(int least, int most, boolean canBeOff, OptionalLong unit) {
        return new NumberScale(
                new Kind.Whole(least, most, canBeOff),
                unit,
                number -> Text.of(number == 0 ? "No limit" : "#" + number));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "millis|0.5|500",
                "millis|0.5 s|500",
                "millis|０．５秒|500",
                "millis|1。5|1500",
                "millis|.25|250",
                "millis|2.|2000",
                "millis|no LIMIT|0",
                "millis|0|0",
                "millis|0 s|0",
                "millis|off|0",
                "signed|−0.5|-500",
                "ticks|2.1|21",
                "ticks|2.14|21",
                "percent|70%|70",
                "year|2,026|2026",
                "year|2026年|2026",
                "millis|500|",
                "millis|0.0001|",
                "millis|2 min|",
                "millis|500 ms|",
                "millis|1,5|",
                "millis|x|",
                "millis|''|",
                "percent|7.5|",
                "year|1e3|",
                "year|99999999999|"
            })
    void typedTextIsReadOrRefused(String scale, String typed, Integer stored) {
        assertThat(SCALES.get(scale).read(typed)).isEqualTo(Optional.ofNullable(stored));
    }

    @ParameterizedTest
    @CsvSource({
        "millis, 0, 0, 50",
        "millis, 50, 0, 60",
        "millis, 100, 90, 200",
        "millis, 1000, 900, 1500",
        "millis, 1234, 1000, 1500",
        "millis, 10000, 9000, 10000",
        "signed, -1000, -1500, -900",
        "ticks, 21, 20, 25",
        "percent, 72, 70, 75",
        "year, 2020, 2019, 2021"
    })
    void aStepGoesToTheNextRoundValue(String scale, int from, int down, int up) {
        assertThat(List.of(SCALES.get(scale).step(from, -1), SCALES.get(scale).step(from, 1)))
                .containsExactly(down, up);
    }

    @Test
    void whateverIsTypedOrSteppedIsInRange() {
        Random random = new Random(1);
        for (NumberScale scale : SCALES.values()) {
            for (int round = 0; round < 3000; round++) {
                String typed = random.ints(random.nextInt(7), 0, 14)
                        .mapToObj(index -> "0012599.,-+ s秒".substring(index, index + 1))
                        .collect(Collectors.joining());
                scale.read(typed)
                        .ifPresent(value -> assertThat(List.of(value, scale.step(value, 1), scale.step(value, -1)))
                                .as(typed)
                                .allMatch(each ->
                                        scale.kind().read(each.toString()).isPresent()));
            }
        }
    }
}
