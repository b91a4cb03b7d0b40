package org.asobiba.reversi.preferences;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.asobiba.core.Game;
import org.asobiba.core.Player;
import org.asobiba.core.match.Simulation;
import org.asobiba.core.match.Summary;
import org.asobiba.core.option.Level;
import org.asobiba.core.option.Options;
import org.asobiba.core.platform.Lineups;
import org.asobiba.core.platform.Variant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The steps, their stars and who sits down to them. {@code docs/simulations.md} has the longer runs. */
class LadderTest {
    private static final ClassicGame CLASSIC = new ClassicGame();
    private static final RealtimeGame REALTIME = new RealtimeGame();

    static List<Game<?, ?, ?>> games() {
        return List.of(CLASSIC, REALTIME);
    }

    @ParameterizedTest
    @CsvSource({"classic, random", "classic, greedy", "realtime, random@5000", "realtime, greedy@5000"})
    void aSmallChildNearlyAlwaysWinsTheFirstStep(String kind, String child) {
        Game<?, ?, ?> game = game(kind);
        assertThat(against(game, game.sheet().levels().get(0).key(), child, 30)
                        .wins()
                        .get(0))
                .isGreaterThanOrEqualTo(27);
    }

    @ParameterizedTest
    @CsvSource({
        "classic, gentle, random, 30",
        "classic, 1, level:2, 50",
        "classic, 2, level:3, 50",
        "classic, 3, level:4, 30",
        "classic, 4, level:5, 20",
        "classic, 5, level:6, 20",
        "classic, 6, level:7, 30",
        "realtime, gentle, random@5000, 30",
        "realtime, slow, table@4000, 100",
        "realtime, easy, level:3@2000, 50",
        "realtime, normal, level:3@1000, 50",
        "realtime, hard, level:3@500, 50"
    })
    void theThirdStarTakesWhatTheModelPlayerAverages(String kind, String level, String model, int games) {
        Game<?, ?, ?> game = game(kind);
        int bound = IntStream.rangeClosed(0, 64)
                .filter(discs -> game.stars(level, discs, true) == 3)
                .findFirst()
                .orElseThrow();
        assertThat(against(game, level, model, games).meanScore().get(0)).isCloseTo(bound, within(3.0));
    }

    @ParameterizedTest
    @MethodSource("games")
    void finishingGivesOneStarAndEveryStepHasAThird(Game<?, ?, ?> game) {
        for (Level level : game.sheet().levels()) {
            assertThat(game.stars(level.key(), 31, false)).isEqualTo(1);
            assertThat(game.stars(level.key(), 33, true)).isGreaterThanOrEqualTo(2);
            assertThat(game.stars(level.key(), 64, true)).isEqualTo(3);
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void everyStepsComputerCanBeSeatedInEitherColourFromAnyTable(Game<?, ?, ?> game) {
        Options twoPeople = game.withPlayers(
                        List.of(Player.PERSON, Player.PERSON), game.sheet().defaults())
                .orElseThrow();
        for (Options from : List.of(game.sheet().defaults(), twoPeople)) {
            List<Player.Computer> opponents = game.opponents(from);
            assertThat(opponents).hasSameSizeAs(game.sheet().levels());
            for (int step = 0; step < opponents.size(); step++) {
                Player computer = opponents.get(step);
                for (List<Player> seats : List.of(List.of(Player.PERSON, computer), List.of(computer, Player.PERSON))) {
                    Options seated = game.withPlayers(seats, from).orElseThrow();
                    assertThat(game.players(seated)).isEqualTo(seats);
                    assertThat(game.sheet().levelOf(seated))
                            .isEqualTo(game.sheet().levels().get(step).key());
                }
            }
            assertThat(game.withPlayers(List.of(opponents.get(0), opponents.get(1)), from))
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @MethodSource("games")
    void twoPeoplePlayTheSameGameWhateverTheLevelWas(Game<?, ?, ?> game) {
        Options twoPeople = game.sheet().defaults().with(ReversiOptions.OPPONENT, ReversiOptions.Opponent.PERSON);
        assertThat(game.sheet().levels())
                .extracting(level -> Variant.of(game.sheet(), game.sheet().atLevel(twoPeople, level.key())))
                .containsOnly(new Variant(game.sheet().defaultLevel(), Map.of("opponent", "person")));
        assertThat(Lineups.levelOf(game, twoPeople)).isEmpty();
        assertThat(Lineups.levelOf(game, game.sheet().defaults()))
                .contains(game.sheet().defaultLevel());
    }

    @ParameterizedTest
    @MethodSource("games")
    void whatOnlyChangesTheLookLeavesTheRulesEqual(Game<?, ?, ?> game) {
        Options other = Options.NONE
                .with(ReversiOptions.MARKERS, false)
                .with(ReversiOptions.COUNTDOWN, false)
                .with(ReversiOptions.THINKING_TIME, Duration.ofMillis(100));
        assertThat(game.rules(other)).isEqualTo(game.rules(Options.NONE));
    }

    @Test
    void onlyTheRealTimeGamePausesWhenThePlayerLooksAway() {
        assertThat(CLASSIC.rules(Options.NONE).needsAttention()).isFalse();
        assertThat(REALTIME.rules(Options.NONE).needsAttention()).isTrue();
    }

    private static Game<?, ?, ?> game(String kind) {
        return "classic".equals(kind) ? CLASSIC : REALTIME;
    }

    /** Plays a model against the computer that a level seats. */
    private static Summary against(Game<?, ?, ?> game, String level, String model, int games) {
        Options options = game.sheet().atLevel(Options.NONE, level);
        Player.Computer computer = (Player.Computer) game.players(options).get(1);
        return new Simulation<>(game, options, List.of(model, computer.bot())).run(games, 1, match -> {});
    }
}
