package org.asobiba.akeome.preferences;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Locale;
import org.asobiba.akeome.model.AkeomeSettings;
import org.asobiba.akeome.model.Word;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Options;
import org.asobiba.core.text.Text;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AkeomeOptionsTest {
    private static Options set(String... keysAndValues) {
        Options options = AkeomeOptions.SHEET.defaults();
        for (int index = 0; index < keysAndValues.length; index += 2) {
            options = options.withText(AkeomeOptions.SHEET.option(keysAndValues[index]), keysAndValues[index + 1]);
        }
        return options;
    }

    @Test
    void theOriginalLevelHasTheTutorialsNumbers() {
        assertThat(AkeomeOptions.settings(AkeomeOptions.SHEET.atLevel(Options.NONE, "original")))
                .isEqualTo(new AkeomeSettings(
                        new AkeomeSettings.Size(8, 10),
                        Duration.ofMillis(100),
                        new AkeomeSettings.Waves(21, 50, 0, 0),
                        new AkeomeSettings.Celebration(10, 16, 3),
                        0,
                        new AkeomeSettings.Wording(Word.of("あけおめ"), Word.of("謹賀新年"))));
    }

    @ParameterizedTest
    @CsvSource({
        "word, ねこ, word, '3 to 6 letters, and this has 2'",
        "word, あけましておめ, word, this has 7",
        "word, '', word, this has 0",
        "word, さくら, answer, needs 3 letters",
        "answer, 賀正, answer, needs 4 letters",
        "sweep-tick, 16, vanish-tick, which is at 1.6 s",
        "starting-year, soon, starting-year, from 0 to 9999",
        "starting-year, 10000, starting-year, from 0 to 9999",
        "rows-cleared, 11, rows-cleared, only 10 rows"
    })
    void valuesThatDoNotGoTogetherAreExplainedAtTheField(String key, String value, String field, String reason) {
        assertThatThrownBy(() -> AkeomeOptions.settings(set(key, value)))
                .hasMessageContaining(reason)
                .isInstanceOfSatisfying(
                        BadOption.class, bad -> assertThat(bad.key()).isEqualTo(field));
    }

    @Test
    void withNoAnswerTheWordItselfTurnsGold() {
        AkeomeSettings settings = AkeomeOptions.settings(set("word", "こ こ あ", "answer", ""));
        assertThat(settings.wording().answer().letters()).containsExactly("こ", "こ", "あ");
    }

    @Test
    void aSlowGameKeepsItsHintDelayInRealSeconds() {
        assertThat(AkeomeOptions.settings(set("tick-ms", "1000", "hint-seconds", "6"))
                        .hintTicks())
                .isEqualTo(6);
    }

    @Test
    void aScoreIsACountOfWordsSoThatResultsFromDifferentYearsCompare() {
        Text score = new AkeomeGame().describeScore(21, set());
        assertThat(score.in(Locale.ENGLISH)).isEqualTo("21 words");
        assertThat(score.in(Locale.JAPANESE)).isEqualTo("21回");
    }

    @Test
    void whatOnlyChangesTheLookLeavesTheRulesEqual() {
        AkeomeGame game = new AkeomeGame();
        assertThat(game.rules(set("latin-letters", "true", "starting-year", "1999")))
                .isEqualTo(game.rules(set()));
    }

    @Test
    void aSlowerSpeedAndHintsSurviveAChangeOfLevel() {
        Options moved = AkeomeOptions.SHEET.atStep(set("tick-ms", "200", "hint-seconds", "4"), "hard");
        assertThat(AkeomeOptions.stepOf(moved)).isEqualTo("hard");
        assertThat(moved.get(AkeomeOptions.TICK)).hasMillis(200);
        assertThat(moved.get(AkeomeOptions.HINT)).hasSeconds(4);
    }

    @Test
    void noPictureReplacesAWordThatThePlayerTyped() {
        assertThat(AkeomePickers.letters(set()).items()).hasSize(3);
        assertThat(AkeomePickers.letters(set("word", "さくらんぼ", "answer", "")).items())
                .isNotEmpty()
                .allSatisfy(item -> assertThat(item.values().texts()).containsOnlyKeys("latin-letters"));
    }
}
