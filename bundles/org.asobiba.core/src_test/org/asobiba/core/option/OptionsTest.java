package org.asobiba.core.option;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
    private static final Option<Integer> DELAY = Option.wholeOrOff("delay", 500, 100, 5000);
    private static final Option<Boolean> CLOCK = Option.toggle("clock", false);
    private static final Option<Integer> LIMIT = Option.whole("limit", 5, -9, 9).onlyIf(options -> options.get(CLOCK));
    private static final Option<Deck> DECK = Option.choice("deck", Deck.PLAIN).as(Option.Role.SETUP);
    private static final Option<String> NAME = Option.line("name", "", 3).as(Option.Role.PERSONAL);
    private static final OptionSheet SHEET = new OptionSheet(
            List.of(Section.of("all", DELAY, CLOCK, LIMIT, DECK, NAME)),
            List.of(Level.named("easy").with(DELAY, 2000), Level.named("timed").with(CLOCK, true)),
            "easy");

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "delay | ' 100 ' | 100",
                "delay | 5,000 | 5000",
                "delay | １２００ | 1200",
                "delay | Off | 0",
                "limit | −3 | -3",
                "CLOCK | Yes | true",
                "deck | FOUR-SEASONS | four-seasons",
                "name | ' 🎴🎴🎴 ' | 🎴🎴🎴"
            })
    void valuesAreReadAsPeopleTypeThem(String key, String typed, String written) {
        Option<?> option = SHEET.option(key);
        assertThat(Options.NONE.withText(option, typed).text(option)).isEqualTo(written);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "delay | 99 | from 100 to 5000, or 0 for none",
                "delay | 5001 | from 100 to 5000",
                "delay | 99999999999 | from 100 to 5000",
                "limit | 1,5 | from -9 to 9",
                "clock | maybe | true or false",
                "deck | fancy | one of plain, four-seasons",
                "name | abcd | up to 3 characters",
                "name | 'a\tb' | one line"
            })
    void aBadValueIsRefusedWithWhatIsAllowed(String key, String typed, String allowed) {
        assertThatThrownBy(() -> Options.NONE.withText(SHEET.option(key), typed))
                .isInstanceOfSatisfying(
                        BadOption.class, refusal -> assertThat(refusal.key()).isEqualTo(key))
                .hasMessageContaining(allowed);
    }

    @Property(seed = "1", tries = 300)
    void whateverIsReadSurvivesBeingWritten(@ForAll @StringLength(max = 4) String typed, @ForAll short number) {
        for (Option<?> option : SHEET.options()) {
            assertSurvives(option.kind(), typed);
            assertSurvives(option.kind(), String.valueOf(number));
        }
    }

    @Test
    void equalSettingsAreEqualHoweverTheyWereReached() {
        assertThat(Options.NONE.with(DELAY, 100).with(DELAY, 500)).isEqualTo(Options.NONE);
    }

    @Test
    void aLevelSetsItsOwnOptionsAndKeepsThePlayers() {
        Options mine = SHEET.defaults().with(NAME, "Aki").with(DECK, Deck.FOUR_SEASONS);
        Options timed = SHEET.atLevel(mine, " Timed");
        assertThat(timed).isEqualTo(mine.with(DELAY, 500).with(CLOCK, true));
        assertThat(SHEET.levelOf(timed)).isEqualTo("timed");
    }

    @Test
    void onlyAValueThatHasAnEffectMakesAGameCustom() {
        assertThat(SHEET.levelOf(SHEET.defaults().with(LIMIT, 1))).isEqualTo("easy");
        assertThat(SHEET.levelOf(SHEET.atLevel(Options.NONE, "timed").with(LIMIT, 1)))
                .isEqualTo(Level.CUSTOM);
    }

    @Test
    void anUnknownLevelOrOptionIsRefusedWithTheKnownOnes() {
        assertThatThrownBy(() -> SHEET.atLevel(Options.NONE, "hard")).hasMessageContaining("are easy, timed.");
        assertThatThrownBy(() -> SHEET.option("speed")).hasMessageContaining("are delay, clock, limit, deck, name.");
    }

    @Test
    void mistakesInADeclarationShowAtOnce() {
        assertThatThrownBy(() -> Option.whole("size", 1, 2, 3)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Option.toggle("Big Board", true)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> Level.named(Level.CUSTOM)).isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> new OptionSheet(List.of(), List.of(), "easy")).hasMessageContaining("easy");
    }

    private static <T> void assertSurvives(Kind<T> kind, String typed) {
        kind.read(typed)
                .ifPresent(value -> assertThat(kind.read(kind.write(value))).contains(value));
    }

    private enum Deck {
        PLAIN,
        FOUR_SEASONS
    }
}
