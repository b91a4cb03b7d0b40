package org.asobiba.concentration.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.asobiba.core.Dice;
import org.asobiba.core.text.BadInput;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DealTest {
    private final Concentration rules = Scenario.dealt("aa bb").rules();

    @Test
    void everyDealIsEquallyLikely() {
        Map<String, Long> counts = LongStream.range(0, 12_000)
                .mapToObj(seed -> rules.deal(new Dice(seed)))
                .collect(Collectors.groupingBy(deal -> deal, Collectors.counting()));
        // Four standard deviations.
        assertThat(counts.values()).hasSize(6).allMatch(count -> Math.abs(count - 2_000) < 165);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "aab", "aabbc", "aaab", "aacc", "AABB"})
    void aDealThatDoesNotFitTheBoardIsRefusedWithWhatIsNeeded(String deal) {
        assertThatThrownBy(() -> rules.start(deal))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("2 each of the letters a to b");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "pick", "pick 0", "pick 5", "pick -1", "pick 99999999999"})
    void aMoveOffTheBoardIsRefusedWithTheRange(String move) {
        assertThatThrownBy(() -> rules.parse(move)).isInstanceOf(BadInput.class).hasMessageContaining("pick 4");
    }

    @Property(tries = 150, seed = "1")
    void clicksInAnyOrderOpenNoMoreThanATurnAndLoseNoCard(
            @ForAll @Size(max = 120) List<@IntRange(min = -3, max = 11) Integer> clicks,
            @ForAll @IntRange(min = 2, max = 3) int matchSize,
            @ForAll boolean mismatchWaits) {
        Scenario game = Scenario.dealt("aabbab babaab", matchSize).limits(600, 0, 900);
        if (mismatchWaits) {
            game.mismatchWaitsForAPick();
        }
        for (int click : clicks) {
            if (click < 0) {
                game.after(-200 * click);
            } else if (!game.refuses(game.seat(), click)) {
                game.pick(click);
            }
            String board = game.board();
            assertThat(board.replaceAll("[^a-z]", ""))
                    .hasSizeLessThanOrEqualTo(matchSize)
                    .hasSameSizeAs(game.view().turn().open());
            int scored = game.standing().scores().stream()
                    .mapToInt(Integer::intValue)
                    .sum();
            assertThat(board.replaceAll("[^.]", "")).hasSize(scored);
        }
    }
}
