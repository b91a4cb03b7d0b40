package org.asobiba.reversi.records;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordDatesTest {
    @ParameterizedTest
    @CsvSource({
        "2026.5.1, 2026-05-01",
        "2026年5月1日, 2026-05-01",
        "01.05.2026, 2026-05-01",
        "1 May 2026, 2026-05-01",
        "'May 1st, 2026', 2026-05-01",
        "May 2026, 2026-05",
        "25/12/2026, 2026-12-25",
        "12/25/2026, 2026-12-25",
        "01/05/2026, 2026",
        "2026.0.0, 2026",
        "????.??.??, ''"
    })
    void aDateIsKeptAsFarAsItIsCertain(String written, String date) {
        assertThat(RecordDates.iso(written)).isEqualTo(date);
    }
}
