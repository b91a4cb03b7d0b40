package org.asobiba.core.option;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import org.asobiba.core.platform.Labels;
import org.asobiba.core.text.Messages;
import org.junit.jupiter.api.Test;

class DurationOptionTest {
    private static final Option<Duration> LIMIT = Option.durationOrOff("limit-seconds", 30, 5, 600, ChronoUnit.SECONDS);

    @Test
    void itIsWrittenAsACountOfItsUnitAndShownInSeconds() {
        assertThat(Options.NONE.with(LIMIT, Duration.ofMinutes(2)).text(LIMIT)).isEqualTo("120");
        assertThat(Options.NONE.withText(LIMIT, " ４５").get(LIMIT)).hasSeconds(45);
        assertThat(Options.NONE.withText(LIMIT, "off").get(LIMIT)).isZero();
        assertThat(new Labels(Messages.beside(Option.class), "any")
                        .value(LIMIT, "45")
                        .in(Locale.ENGLISH))
                .isEqualTo("45 s");
    }

    @Test
    void aTimeOutOfRangeOrBetweenUnitsIsRefused() {
        for (Duration bad :
                List.of(Duration.ofSeconds(4), Duration.ofHours(1), Duration.ofMillis(5500), Duration.ofMillis(1))) {
            assertThatThrownBy(() -> Options.NONE.with(LIMIT, bad))
                    .isInstanceOf(BadOption.class)
                    .hasMessageContaining("from 5 to 600");
        }
    }
}
