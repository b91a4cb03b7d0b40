package org.asobiba.core.save;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.asobiba.core.Dice;
import org.asobiba.core.text.BadInput;

/** Feeds a parser seeded corruptions of a sound text. */
final class Mangler {
    static final int TRIES = 5000;

    private static final List<String> PIECES = List.of(
            "",
            " ",
            "\n",
            "\r",
            "=",
            "/",
            "%",
            "%2",
            "#",
            "-",
            "0",
            "9",
            "99999999999999999999",
            "\u0000",
            "\u00A0",
            "\u3000",
            "\uFEFF",
            "İ",
            "７",
            "あ",
            "😀",
            "{0}",
            "'",
            "move ",
            "option ",
            "end ");

    private Mangler() {}

    /** How many texts were accepted. Every other must be refused in one line, in both languages. */
    static int feed(String sound, Consumer<String> parser) {
        Dice dice = new Dice(6);
        int accepted = 0;
        for (int attempt = 0; attempt < TRIES; attempt++) {
            StringBuilder text = new StringBuilder(sound);
            for (int edits = 1 + dice.nextInt(3); edits > 0; edits--) {
                int from = dice.nextInt(text.length() + 1);
                text.replace(from, from + dice.nextInt(4), dice.pick(PIECES).orElseThrow());
            }
            try {
                parser.accept(text.toString());
                accepted++;
            } catch (BadInput e) {
                assertThat(List.of(e.reason().in(Locale.ENGLISH), e.reason().in(Locale.JAPANESE)))
                        .allSatisfy(reason -> assertThat(reason).isNotBlank().doesNotContain("\n", "\r"));
            }
        }
        return accepted;
    }
}
