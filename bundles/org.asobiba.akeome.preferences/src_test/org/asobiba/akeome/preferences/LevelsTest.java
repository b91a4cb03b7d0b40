package org.asobiba.akeome.preferences;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.asobiba.core.match.Simulation;
import org.asobiba.core.match.Summary;
import org.asobiba.core.option.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds each level to the length of game that it was tuned for. */
class LevelsTest {
    private static Summary simulate(String level, String player, int games) {
        Options options = AkeomeOptions.SHEET.atLevel(Options.NONE, level);
        return new Simulation<>(new AkeomeGame(), options, List.of(player)).run(games, 1, match -> {});
    }

    @Test
    void leftAloneTheOriginalLastsAsLongAsTheTutorialsOwnProgram() {
        assertThat(simulate("original", "idle", 5000).meanTicks()).isCloseTo(303.9, within(3.0));
    }

    @ParameterizedTest
    @CsvSource({"easy, 3, 10, 60", "normal, 40, 3, 6", "hard, 40, 1, 3"})
    void aWordEveryFiveSecondsLastsAsTuned(String level, int games, double leastMinutes, double mostMinutes) {
        assertThat(simulate(level, "greedy@5000", games).meanTicks() / 600).isBetween(leastMinutes, mostMinutes);
    }
}
