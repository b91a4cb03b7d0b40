package org.asobiba.concentration.preferences;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.asobiba.core.option.BadOption;
import org.asobiba.core.option.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CharactersTest {
    @ParameterizedTest
    @ValueSource(strings = {"👨‍👩‍👧‍👦", "🇯🇵", "👍🏽", "1️⃣", "❤️", "𠮷", "か\u309A", "ｶﾞ", "&"})
    void whatLooksLikeOneCharacterCountsOnce(String one) {
        assertThat(Characters.split("a" + one + "b")).containsExactly("a", one, "b");
    }

    @Test
    void spacesCommasAndInvisibleMarksAreNotCharacters() {
        assertThat(Characters.split("\uFEFF山, 川、海\u3000空\u200B")).containsExactly("山", "川", "海", "空");
    }

    @ParameterizedTest
    @ValueSource(strings = {"がか\u3099", "ガｶﾞ", "❤❤️", "aba"})
    void twoSpellingsOfOneCharacterAreARepeat(String text) {
        assertThat(Characters.repeated(Characters.split(text))).isPresent();
    }

    @Test
    void capitalsAndSmallLettersDiffer() {
        assertThat(Characters.repeated(Characters.split("aAあア1①"))).isEmpty();
    }

    @Property(tries = 300, seed = "1")
    void anyTextGivesAGameOrARefusalAtItsField(@ForAll String text) {
        MemorySolo solo = new MemorySolo();
        try {
            Options options = Options.NONE.withText(DisplayOptions.CHARACTERS, text);
            solo.rules(options);
            assertThat(Characters.split(options.get(DisplayOptions.CHARACTERS)).size())
                    .isIn(0, 8);
        } catch (BadOption refusal) {
            assertThat(refusal.key()).isEqualTo("characters");
        }
    }
}
