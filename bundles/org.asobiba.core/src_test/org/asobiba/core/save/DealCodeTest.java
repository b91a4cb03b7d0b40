package org.asobiba.core.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.asobiba.core.platform.Variant;
import org.junit.jupiter.api.Test;

class DealCodeTest {
    private static final DealCode PLAIN = new DealCode("memory-duel", new Variant("2", Map.of()), 1_234_567_890L);
    private static final DealCode CHANGED =
            new DealCode("memory-solo", new Variant("custom", Map.of("faces", "あ A/b 5%", "rows", "3")), -1);

    @Test
    void codesKeepTheirForm() {
        assertThat(PLAIN.text()).isEqualTo("memory-duel/2/14SC0PJ/T7");
        assertThat(CHANGED.text()).isEqualTo("memory-solo/custom/FZZZZZZZZZZZZ/faces=あ%20A%2Fb%205%25/rows=3/NW");
    }

    @Test
    void aCodeIsFoundHoweverItWasPassedOn() {
        String code = PLAIN.text();
        assertThat(List.of(
                        code.toLowerCase(Locale.ROOT),
                        code.toUpperCase(Locale.ROOT),
                        "\uFEFF " + code + "\r\n",
                        "Try “" + code + "”.",
                        "これやってみて" + code + "だよ",
                        code.replace("14SC0", "l4SCO")))
                .allSatisfy(text -> assertThat(DealCode.parse(text)).isEqualTo(PLAIN));
    }

    @Property(seed = "6", tries = 300)
    void anySeedAndAnyLineOfTextSurvive(@ForAll long seed, @ForAll("lines") String line) {
        DealCode code = new DealCode("game", new Variant("custom", Map.of("word", line)), seed);
        assertThat(DealCode.parse(code.text())).isEqualTo(code);
    }

    @Provide
    Arbitrary<String> lines() {
        return Arbitraries.strings().withChars("aF02 5%/=あ\u3000").ofMaxLength(12);
    }

    @Test
    void aSlipOrSomethingElseIsRefusedForWhatItIs() {
        assertThatThrownBy(() -> DealCode.parse(PLAIN.text().replace("/2/", "/3/")))
                .hasMessageContaining("slip");
        assertThatThrownBy(() -> DealCode.parse("hello")).hasMessageContaining("not a deal code");
        assertThatThrownBy(() -> DealCode.parse("a".repeat(4001))).hasMessageContaining("4,000 characters");
    }

    @Test
    void theDealOfTheDayComesFromTheDateAlone() {
        assertThat(DealCode.seedOf(LocalDate.of(2027, 1, 1))).isEqualTo(8_420_420_642_681L);
        assertThat(LocalDate.of(2027, 1, 1).datesUntil(LocalDate.of(2030, 1, 1)).map(DealCode::seedOf))
                .doesNotHaveDuplicates();
    }

    @Test
    void aMangledCodeIsACodeOrAClearRefusal() {
        int accepted = Mangler.feed(CHANGED.text(), text -> {
            DealCode code = DealCode.parse(text);
            assertThat(DealCode.parse(code.text())).as(text).isEqualTo(code);
        });
        assertThat(accepted).isBetween(1, Mangler.TRIES / 10);
    }
}
