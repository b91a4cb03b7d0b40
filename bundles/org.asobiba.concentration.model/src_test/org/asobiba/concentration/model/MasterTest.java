package org.asobiba.concentration.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.asobiba.core.Dice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MasterTest {
    @ParameterizedTest
    @CsvSource({"2, -2, 3", "3, -1, 5", "4, -4, 35", "5, -7, 45"})
    void theFirstPlayersLeadBetweenTwoMastersIsTheKnownFraction(int pairs, double numerator, double denominator) {
        assertThat(new ExpectedLeads(pairs, 2).atStart()).isCloseTo(numerator / denominator, within(1e-13));
    }

    @Test
    void withOneFaceTheFirstPlayerTakesEverything() {
        assertThat(new ExpectedLeads(1, 26).atStart()).isEqualTo(13);
    }

    @Test
    void itOpensAKnownCardSoAsToRevealNothing() {
        Scenario game = Scenario.dealt("abcd abcd");
        MasterBot master = new MasterBot(game.view().settings().board(), new Dice(1));
        assertThat(game.watchedBy(master).miss(0, 1).pick(2).choicesOf(master)).containsExactlyInAnyOrder(0, 1);
    }

    @Test
    void itGuessesWhenAQuietCardWouldLeaveEveryPairToTheOtherPlayer() {
        Scenario game = Scenario.dealt("abc abc");
        MasterBot master = new MasterBot(game.view().settings().board(), new Dice(1));
        assertThat(game.watchedBy(master).miss(0, 1).pick(2).choicesOf(master)).containsExactlyInAnyOrder(3, 4, 5);
    }

    @Test
    void itTakesAKnownPairAtOnceAndOtherwiseStartsWithAnUnknownCard() {
        Scenario game = Scenario.dealt("abcd abcd");
        MasterBot master = new MasterBot(game.view().settings().board(), new Dice(1));
        assertThat(game.watchedBy(master).miss(0, 1).choicesOf(master)).containsExactlyInAnyOrder(2, 3, 4, 5, 6, 7);
        assertThat(game.miss(2, 4).choicesOf(master)).isSubsetOf(0, 4);
    }

    @Test
    void twoMastersAchieveTheCalculatedLeadWithFourOfAFace() {
        Dice dice = new Dice(7);
        int games = 1_500;
        Concentration rules = Scenario.dealt("aaaabbbbcccc").rules();
        int lead = 0;
        for (int count = 0; count < games; count++) {
            MasterBot both = new MasterBot(rules.settings().board(), dice);
            Scenario game = Scenario.dealt(rules.deal(dice)).watchedBy(both);
            while (!game.view().isCleared()) {
                game.pick(game.choiceOf(both)).after(500);
            }
            lead += game.view().matchesOf(0) - game.view().matchesOf(1);
        }
        assertThat((double) lead / games).isCloseTo(new ExpectedLeads(3, 4).atStart(), within(0.35));
    }

    @Test
    void perfectMemoryAloneNeedsTheKnownMeanNumberOfTurns() {
        assertThat(PerfectMemory.meanTurns(2)).isCloseTo(8.0 / 3, within(1e-13));
        assertThat(PerfectMemory.meanTurns(3)).isCloseTo(13.0 / 3, within(1e-13));
        assertThat(PerfectMemory.meanTurns(8)).isCloseTo(12.3930, within(0.00005));
        assertThat(PerfectMemory.meanTurns(10)).isCloseTo(15.6217, within(0.00005));
    }
}
