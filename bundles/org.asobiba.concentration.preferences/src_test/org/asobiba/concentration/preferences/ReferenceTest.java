package org.asobiba.concentration.preferences;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.asobiba.core.match.Simulation;
import org.asobiba.core.match.Summary;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Short runs of the simulations that the tutorials' own programs gave figures for. Margins are 3 standard errors. */
class ReferenceTest {
    private static Summary simulate(MemoryGame game, int games, String... players) {
        return new Simulation<>(game, game.sheet().defaults(), List.of(players)).run(games, 1, match -> {});
    }

    @ParameterizedTest
    @CsvSource({
        "4, perfect, 11.21, 1.0",
        "6, perfect, 16.23, 1.0",
        "8, perfect, 19.21, 1.0",
        "4, random, 35.83, 0.5",
        "6, random, 37.61, 0.4",
        "8, random, 38.24, 0.4"
    })
    void theDuelsComputerTakesAsManyCardsAsTheTutorials(int slots, String opponent, double cards, double margin) {
        assertThat(simulate(new MemoryDuel(), 300, "memory:" + slots, opponent)
                        .meanScore()
                        .get(0))
                .isCloseTo(cards, within(margin));
    }

    @Test
    void masterLeadsPerfectMemory() {
        List<Double> cards =
                simulate(new MemoryDuel(), 300, "master", "perfect").meanScore();
        assertThat(cards.get(0) - cards.get(1)).isCloseTo(4.56, within(2.0));
    }

    @Test
    void perfectMemoryClearsTheSoloBoardInItsMeanNumberOfTurns() {
        assertThat(simulate(new MemorySolo(), 500, "perfect").meanScore().get(0))
                .isCloseTo(12.393, within(0.11));
    }
}
