package org.asobiba.concentration.preferences;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.asobiba.concentration.model.BoardSpec;
import org.asobiba.concentration.model.MemorySettings;
import org.asobiba.concentration.model.PlayerKind;
import org.asobiba.core.match.Simulation;
import org.asobiba.core.match.Summary;
import org.asobiba.core.option.Options;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the stars' bounds and the order of the steps to short runs of the simulations in docs/simulations.md. */
class LadderTest {
    private static final int GAMES = 100;

    private static Options at(MemoryGame game, String level) {
        return game.sheet().atLevel(Options.NONE, level);
    }

    private static Summary simulate(MemoryGame game, Step step, String... players) {
        return new Simulation<>(game, at(game, step.level().key()), List.of(players)).run(GAMES, 1, match -> {});
    }

    private static double mean(MemoryGame game, Step step, String... players) {
        return simulate(game, step, players).meanScore().get(0);
    }

    /** A bound is a mean rounded to a whole score, and these runs are short, so it may be off by a score and 8%. */
    private static void assertNear(Step step, int bound, double mean, int scoreUnit) {
        assertThat((double) bound).as(step.level().key()).isBetween(mean * 0.92 - scoreUnit, mean * 1.08 + scoreUnit);
    }

    private static String opponent(PlayerKind kind) {
        return kind instanceof PlayerKind.Slots slots ? "memory:" + slots.count() : "master";
    }

    private static PlayerKind computerAt(MemoryDuel duel, Step step) {
        return duel.settings(at(duel, step.level().key()))
                .seating()
                .seats()
                .get(1)
                .kind();
    }

    @Test
    void theDuelsStarsAreTheScoresOfAWeakerAndAStrongerPlayerThanItsComputer() {
        MemoryDuel duel = new MemoryDuel();
        for (Step step : duel.steps()) {
            PlayerKind computer = computerAt(duel, step);
            int slots = computer instanceof PlayerKind.Slots some ? some.count() : BoardSpec.MAX_CARDS;
            String weaker = "memory:" + Math.max(0, Math.min(7, slots - 1));
            String stronger = slots == BoardSpec.MAX_CARDS ? "master" : "memory:" + (slots + 2);
            int half = duel.settings(at(duel, step.level().key())).board().cards() / 2;
            assertNear(step, step.twoStars(), mean(duel, step, weaker, opponent(computer)), 2);
            assertNear(step, step.threeStars(), Math.max(half + 1, mean(duel, step, stronger, opponent(computer))), 2);
            assertThat(step.twoStars())
                    .as("a draw gives two stars, and nothing gives one")
                    .isBetween(2, half);
            assertThat(step.threeStars()).as("three stars need a win").isGreaterThan(half);
        }
    }

    @Test
    void thePartysStarsAreTheScoresOfAForgetfulAndAPerfectPlayerAmongThree() {
        MemoryParty party = new MemoryParty();
        for (Step step : party.steps()) {
            assertNear(step, step.twoStars(), mean(party, step, "memory:2", "memory:4", "memory:4"), 1);
            assertNear(
                    step,
                    step.threeStars(),
                    Math.max(step.twoStars() + 1, mean(party, step, "perfect", "memory:4", "memory:4")),
                    1);
            assertThat(step.twoStars()).isBetween(1, step.threeStars() - 1);
        }
    }

    @Test
    void solosStarsAreTheTurnsOfPlayersWhoRememberAnEighthAndAQuarterOfTheCards() {
        MemorySolo solo = new MemorySolo();
        for (Step step : solo.steps()) {
            int cards = solo.settings(at(solo, step.level().key())).board().cards();
            assertNear(step, step.twoStars(), mean(solo, step, "memory:" + cards / 8), 1);
            assertNear(step, step.threeStars(), mean(solo, step, "memory:" + cards / 4), 1);
            assertThat(step.threeStars()).isLessThan(step.twoStars());
        }
    }

    /** At the top the computers differ by less than the noise of a short run, which is about one card. */
    @Test
    void eachStepOfTheDuelCostsOnePlayerAtLeastAsManyCardsAsTheLast() {
        MemoryDuel duel = new MemoryDuel();
        double before = 0;
        for (Step step : duel.steps()) {
            double lost = simulate(duel, step, "memory:1", opponent(computerAt(duel, step)))
                    .meanScore()
                    .get(1);
            assertThat(lost).as(step.level().key()).isGreaterThan(before * 0.97);
            before = lost;
        }
    }

    @Test
    void eachStepOfThePartyAndOfSoloTakesAtLeastAsManyTurnsAsTheLast() {
        MemoryParty party = new MemoryParty();
        MemorySolo solo = new MemorySolo();
        assertThat(party.steps().stream()
                        .map(step -> simulate(party, step, "memory:4", "memory:4")
                                .meanTurns()
                                .orElseThrow()))
                .isSorted();
        assertThat(solo.steps().stream().map(step -> mean(solo, step, "memory:4")))
                .isSorted();
    }

    @Test
    void noStepShowsAMissForLongerOrDropsTheClock() {
        Stream.of(new MemoryDuel(), new MemoryParty()).forEach(game -> {
            List<MemorySettings> downward = new ArrayList<>();
            game.steps()
                    .forEach(step ->
                            downward.add(0, game.settings(at(game, step.level().key()))));
            assertThat(downward.stream()
                            .map(settings -> settings.timing().mismatch().orElseThrow()))
                    .isSorted();
            assertThat(downward.stream()
                            .map(settings ->
                                    settings.seating().seats().get(0).limit().isEmpty()))
                    .isSorted();
        });
    }

    @ParameterizedTest
    @CsvSource({
        "duel, cards-4, 0, false, 1",
        "duel, cards-4, 4, true, 3",
        "duel, 1, 14, false, 1",
        "duel, 1, 20, false, 2",
        "duel, 1, 40, true, 3",
        "party, hard, 0, false, 1",
        "party, hard, 5, false, 2",
        "party, hard, 6, true, 3",
        "solo, cards-4, 3, true, 3",
        "solo, cards-4, 4, true, 2",
        "solo, cards-4, 99, true, 1",
        "solo, custom, 2, true, 1"
    })
    void finishingGivesOneStarAndTheBoundsGiveMore(String name, String level, int score, boolean won, int stars) {
        assertThat(OptionsTest.game(name).stars(level, score, won)).isEqualTo(stars);
    }
}
