package org.asobiba.akeome.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import org.asobiba.core.Dice;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
    private final AkeomeRules rules = new AkeomeRules(TestGame.ORIGINAL);

    @ParameterizedTest
    @ValueSource(strings = {"link 7", "let go", "word 4 18 9 120"})
    void aMoveSurvivesParseAndFormat(String move) {
        assertThat(rules.format(rules.parse(move))).isEqualTo(move);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "x", "9223372036854775808", "1 1234", "1 12345...", "1 ......../"})
    void aBadDealIsExplained(String deal) {
        assertThatThrownBy(() -> rules.start(deal)).isInstanceOf(BadInput.class).hasMessageContaining("8 cells");
    }

    @Test
    void damagedTextGivesAMoveADealOrAClearRefusal() {
        Dice dice = new Dice(3);
        int accepted = 0;
        for (int round = 0; round < 5000; round++) {
            try {
                if (round % 2 == 0) {
                    rules.start(damaged("-9223372036854775807 ..43..../..12....", dice));
                } else {
                    AkeomeMove move = rules.parse(damaged("word 4 18 999999999 120", dice));
                    assertThat(rules.parse(rules.format(move))).isEqualTo(move);
                }
                accepted++;
            } catch (BadInput refused) {
                assertThat(refused.reason().in(Locale.JAPANESE)).isNotEmpty();
            }
        }
        assertThat(accepted).isBetween(100, 4900);
    }

    private static String damaged(String text, Dice dice) {
        String noise = "0159./- w９";
        int at = dice.nextInt(text.length());
        return text.substring(0, at)
                + noise.charAt(dice.nextInt(noise.length()))
                + text.substring(at + dice.nextInt(2));
    }

    @Test
    void aLetterIsWhatAPersonSeesAsOne() {
        assertThat(Word.of("か\u3099 🇯🇵　👨‍👩‍👧").letters()).containsExactly("が", "🇯🇵", "👨‍👩‍👧");
    }
}
