package org.asobiba.reversi.school.rating;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.asobiba.core.Dice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RatingTest {
    private static final LevelRatings LEVELS = new LevelRatings(List.of(600, 900, 1200, 1500, 1800, 2100));
    private static final Instant START = Instant.parse("2027-01-01T09:00:00Z");

    /** The worked example in Glickman's description of the system. */
    @Test
    void glickoGivesItsAuthorsFigures() {
        Glicko after = new Glicko(1500, 200)
                .after(List.of(
                        new Glicko.Encounter(new Glicko(1400, 30), 1),
                        new Glicko.Encounter(new Glicko(1550, 100), 0),
                        new Glicko.Encounter(new Glicko(1700, 300), 0)));

        assertThat(after.rating()).isBetween(1463.5, 1464.5);
        assertThat(after.deviation()).isBetween(151.3, 151.5);
    }

    @Test
    void aLevelStandsAboveTheLastByTheOddsOfTheirMatch() {
        // With the added draw, these are 10 points to 1, 5.5 each, and 10.5 to 0.5.
        assertThat(LevelRatings.of(List.of("2\t10\t9\t1", "3\t10\t4\t2", "4\t10\t10\t0"))
                        .ratings())
                .containsExactly(600, 1000, 1000, 1530);
    }

    @Test
    void theShippedLevelsRise() {
        assertThat(LevelRatings.load().ratings()).isSorted().doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(ints = {600, 1200, 1800})
    void followingTheSuggestionsFindsAPlayersStrength(int strength) {
        Dice dice = new Dice(strength);
        List<PlayerRating.RatedGame> games = new ArrayList<>();
        PlayerRating rating = PlayerRating.after(games, LEVELS);
        assertThat(rating.isProvisional()).isTrue();
        for (int count = 0; count < 40; count++) {
            int level = Math.max(1, rating.suggestedLevel());
            boolean won = dice.nextInt(1000) < 1000 / (1 + Math.pow(10, (LEVELS.of(level) - strength) / 400.0));
            games.add(new PlayerRating.RatedGame(START, level, won ? 1 : 0));
            rating = PlayerRating.after(games, LEVELS);
            assertThat(rating.change() > 0).isEqualTo(won);
        }

        assertThat(rating.points()).isBetween(strength - 200, strength + 200);
        assertThat(rating.isProvisional()).isFalse();
    }

    @Test
    void somebodyWhoAlwaysLosesIsSentToTheGentleOpponentAndKeepsAPositiveRating() {
        PlayerRating rating =
                PlayerRating.after(Collections.nCopies(300, new PlayerRating.RatedGame(START, 1, 0)), LEVELS);

        assertThat(rating.suggestedLevel()).isZero();
        assertThat(rating.points()).isEqualTo(100);
    }

    @Test
    void aGameAfterYearsAwayCountsForMore() {
        List<PlayerRating.RatedGame> draws = Collections.nCopies(30, new PlayerRating.RatedGame(START, 2, 0.5));
        Function<Instant, Integer> gain = when -> PlayerRating.after(
                        Stream.concat(draws.stream(), Stream.of(new PlayerRating.RatedGame(when, 2, 1)))
                                .toList(),
                        LEVELS)
                .change();

        assertThat(gain.apply(START.plus(Duration.ofDays(730)))).isGreaterThan(2 * gain.apply(START));
        assertThat(gain.apply(START.minus(Duration.ofDays(9))))
                .as("a clock that was put back")
                .isEqualTo(gain.apply(START));
    }
}
