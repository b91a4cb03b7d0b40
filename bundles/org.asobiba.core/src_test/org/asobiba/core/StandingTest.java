package org.asobiba.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StandingTest {
    @Test
    void withNoScoreAResultCountsTwoOneOrNothing() {
        assertThat(Stream.of(Standing.wonBy(1), Standing.drawn(), Standing.playing())
                        .map(standing -> List.of(standing.score(0), standing.score(1))))
                .containsExactly(List.of(0, 2), List.of(1, 1), List.of(0, 0));
    }

    @Test
    void aDrawIsEverybodysButATieIsOnlyTheLeaders() {
        List<Integer> scores = List.of(3, 3, 1);
        assertThat(IntStream.range(0, 3).filter(Standing.drawn(scores)::isDrawnBy))
                .containsExactly(0, 1, 2);
        assertThat(IntStream.range(0, 3).filter(Standing.highestWins(scores)::isDrawnBy))
                .containsExactly(0, 1);
        assertThat(IntStream.range(0, 3).filter(Standing.wonBy(0, scores)::isDrawnBy))
                .isEmpty();
    }
}
