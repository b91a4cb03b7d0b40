package org.asobiba.akeome.preferences;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.akeome.model.AkeomeEvent;
import org.asobiba.akeome.model.AkeomeRules;
import org.asobiba.akeome.model.AkeomeState;
import org.asobiba.core.Dice;
import org.asobiba.core.Outcome;
import org.asobiba.core.match.Simulation;
import org.asobiba.core.match.Summary;
import org.asobiba.core.option.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds each level to the game that it was tuned for. {@code docs/simulations.md} has the longer runs. */
class LevelsTest {
    private static final AkeomeGame GAME = new AkeomeGame();
    private static final int TICKS_A_MINUTE = 600;

    private static Options at(String level) {
        return AkeomeOptions.SHEET.atLevel(Options.NONE, level);
    }

    private static Summary simulate(String level, String player, int games) {
        return new Simulation<>(GAME, at(level), List.of(player)).run(games, 1, match -> {});
    }

    @Test
    void leftAloneTheOriginalLastsAsLongAsTheTutorialsOwnProgram() {
        assertThat(simulate("original", "idle", 5000).meanTicks()).isCloseTo(303.9, within(3.0));
    }

    /** Each player is slow enough to lose, so that the game ends by its rules and not at the simulation's cut-off. */
    @ParameterizedTest
    @CsvSource({
        "gentle, 30000, 2.5, 4",
        "easy, 20000, 3, 5",
        "original, 12000, 2.5, 4.5",
        "normal, 5000, 3, 5",
        "hard, 5000, 2, 3"
    })
    void aGameLastsAsTuned(String level, int millisAWord, double leastMinutes, double mostMinutes) {
        Summary summary = simulate(level, "greedy@" + millisAWord, 60);
        assertThat(summary.stopped()).isZero();
        assertThat(summary.meanTicks() / TICKS_A_MINUTE).isBetween(leastMinutes, mostMinutes);
    }

    @ParameterizedTest
    @CsvSource({
        "gentle, 2, 30000",
        "gentle, 3, 15000",
        "easy, 2, 20000",
        "easy, 3, 17000",
        "original, 2, 12000",
        "original, 3, 10000",
        "normal, 2, 8000",
        "normal, 3, 5000",
        "hard, 2, 5000",
        "hard, 3, 3000"
    })
    void aStarTakesWhatItsModelPlayerAverages(String level, int stars, int millisAWord) {
        int bound = IntStream.range(0, 100)
                .filter(words -> GAME.stars(level, words, false) == stars)
                .findFirst()
                .orElseThrow();
        assertThat(simulate(level, "greedy@" + millisAWord, 200).meanScore().get(0))
                .isCloseTo(bound, within(0.5));
        assertThat(GAME.stars(level, 0, false)).isEqualTo(1);
    }

    @Test
    void theGentleLevelNeverKeepsAPlayerWaitingHalfAsLongAsEasyDoes() {
        int gentle = longestTicksWithNoWord(at("gentle"));
        int easy = longestTicksWithNoWord(at("easy"));

        assertThat(easy).isGreaterThanOrEqualTo(160);
        assertThat(gentle).isLessThanOrEqualTo(80);
    }

    /** Over 100 games of up to three minutes, for a player who traces each word five seconds after it has landed. */
    private static int longestTicksWithNoWord(Options options) {
        AkeomeRules rules = new AkeomeRules(AkeomeOptions.settings(options));
        int longest = 0;
        for (int seed = 0; seed < 100; seed++) {
            AkeomeState state = rules.start(rules.deal(new Dice(seed)));
            int without = 0;
            int with = 0;
            for (int tick = 0; tick < 3 * TICKS_A_MINUTE && !state.view().over(); tick++) {
                state = rules.tick(state).state();
                boolean hasWord = !state.view().oldestWord().isEmpty();
                without = hasWord ? 0 : without + 1;
                with = hasWord ? with + 1 : 0;
                longest = Math.max(longest, without);
                if (with == 50
                        && !state.view().over()
                        && rules.play(state, 0, rules.moves(state.view(), 0).get(0))
                                instanceof Outcome.Step<AkeomeState, AkeomeEvent> step) {
                    state = step.state();
                }
            }
        }
        return longest;
    }
}
