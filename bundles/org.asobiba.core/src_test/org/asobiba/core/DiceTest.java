package org.asobiba.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class DiceTest {
    @Test
    void throwsAreThoseOfSplitMix64() {
        Dice dice = new Dice(0);
        assertThat(List.of(dice.nextLong(), dice.nextLong())).containsExactly(0xE220A8397B1DCDAFL, 0x6E789E6AA1B965F4L);
    }

    @Test
    void rangesAndShufflesNeverChange() {
        assertThat(new Dice(1).shuffled(List.of(0, 1, 2, 3, 4, 5, 6, 7))).containsExactly(4, 5, 1, 7, 2, 6, 3, 0);
    }

    @Test
    void diceGoOnFromTheirState() {
        Dice dice = new Dice(7);
        dice.nextInt(6);
        assertThat(new Dice(dice.state()).nextLong()).isEqualTo(dice.nextLong());
    }

    @Test
    void theFirstThrowOfNeighbouringSeedsIsEven() {
        assertEven(4, seed -> new Dice(seed).nextInt(4));
    }

    @Test
    void everyOrderOfAShuffleIsEquallyLikely() {
        assertEven(24, seed -> new Dice(seed).shuffled(List.of("a", "b", "c", "d")));
    }

    @Test
    void thereIsNoPickingFromNothing() {
        assertThat(new Dice(0).pick(List.of())).isEmpty();
        assertThatThrownBy(() -> new Dice(0).nextInt(0)).isInstanceOf(IllegalArgumentException.class);
    }

    /** Each outcome is expected 2,000 times, so 180 is four standard deviations. */
    private static void assertEven(int outcomes, IntFunction<Object> trial) {
        Map<Object, Long> counts = IntStream.range(0, outcomes * 2000)
                .mapToObj(trial)
                .collect(Collectors.groupingBy(outcome -> outcome, Collectors.counting()));
        assertThat(counts).hasSize(outcomes);
        assertThat(counts.values()).allSatisfy(count -> assertThat(count).isBetween(1820L, 2180L));
    }
}
