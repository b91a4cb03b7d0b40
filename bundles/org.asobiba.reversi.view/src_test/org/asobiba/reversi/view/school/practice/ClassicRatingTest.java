package org.asobiba.reversi.view.school.practice;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.asobiba.reversi.school.rating.LevelRatings;
import org.asobiba.reversi.school.rating.PlayerRating;
import org.asobiba.ui.PastResult;
import org.junit.jupiter.api.Test;

class ClassicRatingTest {
    private static final LevelRatings LEVELS = LevelRatings.load();

    @Test
    void evenGamesWithoutHelpCount() {
        List<PastResult> results = List.of(
                win("level:2", true, Map.of()),
                win("level:2", true, Map.of("colour", "white")),
                win("level:2", true, Map.of("clock-minutes", "5", "increment-seconds", "2")),
                win("level:2", true, Map.of("opening", "balanced")));

        PlayerRating rating = ClassicRating.of(results, LEVELS);

        assertThat(rating.games()).isEqualTo(4);
        assertThat(ClassicRating.suggested(rating).key()).isEqualTo("3");
    }

    @Test
    void noOtherGameDoes() {
        List<PastResult> results = List.of(
                win("level:2", false, Map.of()),
                win("gentle", true, Map.of()),
                win("level:2", true, Map.of("corners", "1")),
                win("level:2", true, Map.of("opening", "tiger")),
                win("level:7", true, Map.of("thinking-time", "100")),
                new PastResult(Instant.EPOCH, "2", Map.of(), List.of(), OptionalDouble.of(1), 40, true));

        PlayerRating rating = ClassicRating.of(results, LEVELS);

        assertThat(rating.games()).isZero();
        assertThat(ClassicRating.suggested(rating).key()).isEqualTo("2");
    }

    private static PastResult win(String bot, boolean regular, Map<String, String> changes) {
        return new PastResult(
                Instant.EPOCH, bot.replace("level:", ""), changes, List.of(bot), OptionalDouble.of(1), 40, regular);
    }
}
