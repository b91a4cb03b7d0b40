package org.asobiba.core.match;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import org.asobiba.core.Bot;
import org.asobiba.core.option.Options;
import org.junit.jupiter.api.Test;

class SimulationTest {
    private static final Bot<Integer, Race.Track, String> ONES = (view, thinking) -> Optional.of(1);

    @Test
    void playersTakeTurnsToStartAndKeepTheirOwnFigures() {
        Summary summary = run(Race.byTurns(3).withBot("ones", ONES), 3, 0, "ones", "ONES");
        assertThat(summary.wins()).containsExactly(2, 1);
        assertThat(summary.meanScore()).containsExactly(8.0 / 3, 7.0 / 3);
        assertThat(summary.meanTicks()).isEqualTo(50);
        assertThat(summary.meanTurns()).isEmpty();
    }

    @Test
    void inRealTimeEachPlayerKeepsItsSeatAndPace() {
        Race race = Race.inRealTime(10).withBot("ones", ONES);
        assertThat(run(race, 2, 0, "ones", "ones@300").meanScore()).containsExactly(3.0, 10.0);
        assertThat(run(race, 2, 0, "ones", "ones").wins()).containsExactly(2, 0);
    }

    @Test
    void theSeedDecidesEverything() {
        Summary first = run(Race.byTurns(20), 50, 1, "random", "random");
        assertThat(run(Race.byTurns(20), 50, 1, "random", "random")).isEqualTo(first);
        assertThat(run(Race.byTurns(20), 50, 2, "random", "random")).isNotEqualTo(first);
    }

    @Test
    void aGameIsCutOffAfterAnHour() {
        Summary summary = run(Race.byTurns(3), 2, 0, "idle", "idle");
        assertThat(summary.stopped()).isEqualTo(2);
        assertThat(summary.meanTicks()).isEqualTo(72_000);
    }

    @Test
    void badPlayersAreRefusedWithWhatIsAllowed() {
        Race turns = Race.byTurns(3);
        assertThatThrownBy(() -> run(turns, 1, 0, "random")).hasMessage("race takes 2 players, not 1.");
        assertThatThrownBy(() -> run(turns, 1, 0, "idle", "clever")).hasMessageContaining("are random, idle.");
        assertThatThrownBy(() -> run(turns, 1, 0, "idle", "idle@5")).hasMessageContaining("played by turns");
        assertThatThrownBy(() -> run(Race.inRealTime(3), 1, 0, "idle", "idle@0"))
                .hasMessageContaining("from 1 to");
    }

    private static Summary run(Race race, int games, long seed, String... players) {
        return new Simulation<>(race, Options.NONE, List.of(players)).run(games, seed, match -> {});
    }
}
