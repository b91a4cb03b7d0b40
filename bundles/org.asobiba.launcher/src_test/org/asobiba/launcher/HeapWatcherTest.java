package org.asobiba.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeapWatcherTest {
    @ParameterizedTest
    @CsvSource({"90, 0, false", "100, 0, true", "120, 30, false", "130, 30, true", "390, 200, false", "410, 200, true"})
    void aHeapHasGrownWhenItHasDoubledAndGained96Megabytes(long used, long kept, boolean grown) {
        assertThat(HeapWatcher.hasGrown(used << 20, kept << 20)).isEqualTo(grown);
    }
}
