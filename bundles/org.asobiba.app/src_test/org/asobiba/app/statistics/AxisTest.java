package org.asobiba.app.statistics;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class AxisTest {
    @Test
    void marksAreRoundAndFew() {
        assertThat(Axis.spanning(12, 26).marks()).containsExactly(10L, 15L, 20L, 25L, 30L);
        assertThat(Axis.spanning(14, 14).marks()).containsExactly(14L, 15L);
        assertThat(Axis.spanning(-3, 4).marks()).containsExactly(-4L, -2L, 0L, 2L, 4L);
    }

    @Property(seed = "6", tries = 200)
    void anyScoresFit(@ForAll int one, @ForAll int other) {
        Axis axis = Axis.spanning(Math.min(one, other), Math.max(one, other));
        assertThat(axis.marks()).hasSizeBetween(2, 5);
        assertThat(List.of(axis.place(one), axis.place(other))).allMatch(place -> place >= 0 && place <= 1);
    }
}
