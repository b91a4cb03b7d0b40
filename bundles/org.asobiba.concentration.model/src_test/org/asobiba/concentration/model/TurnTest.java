package org.asobiba.concentration.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.asobiba.core.Standing;
import org.junit.jupiter.api.Test;

class TurnTest {
    private final Scenario game = Scenario.dealt("abc cba");

    @Test
    void aMatchLeavesAGapAndThePlayerGoesAgain() {
        game.pick(0, 5);
        assertThat(game.board()).isEqualTo(".## ##.");
        assertThat(game.seat()).isZero();
        assertThat(game.events())
                .containsExactly(
                        new CardEvent.Opened(0, 0, 0),
                        new CardEvent.Opened(0, 5, 0),
                        new CardEvent.Matched(0, List.of(0, 5), 0));
    }

    @Test
    void aMismatchStaysOpenForItsTimeAndThenTheTurnPasses() {
        assertThat(game.pick(0, 1).after(450).board()).isEqualTo("ab# ###");
        assertThat(game.after(50).board()).isEqualTo("### ###");
        assertThat(game.events()).endsWith(new CardEvent.Closed(List.of(0, 1)), new CardEvent.TurnPassed(1));
        assertThat(game.seat()).isOne();
    }

    @Test
    void aThirdCardCannotBeOpenedByAnyoneWhileAMismatchShows() {
        game.pick(0, 1);
        assertThat(game.refuses(0, 2)).isTrue();
        assertThat(game.refuses(1, 2)).isTrue();
    }

    @Test
    void anOpenCardATakenCardAndACardOffTheBoardAreRefused() {
        game.pick(0, 5, 1);
        assertThat(List.of(1, 0, -1, 6)).allMatch(card -> game.refuses(0, card));
    }

    @Test
    void nothingIsPlayedOutOfTurn() {
        game.startedBy(1);
        assertThat(game.refuses(0, 0)).isTrue();
        assertThat(game.refuses(1, 0)).isFalse();
    }

    @Test
    void theTurnGoesRoundEveryPlayer() {
        game.limits(0, 0, 0);
        assertThat(game.miss(0, 1).miss(0, 1).seat()).isEqualTo(2);
        assertThat(game.miss(0, 1).seat()).isZero();
    }

    @Test
    void anyTwoOfAColourMatch() {
        assertThat(Scenario.dealt("aabb aabb").pick(1, 4).board()).isEqualTo("#.## .###");
    }

    @Test
    void theHigherScoreWins() {
        game.pick(0, 5).miss(1, 2).pick(1, 4, 2, 3);
        assertThat(game.standing()).isEqualTo(Standing.wonBy(1, List.of(2, 4)).afterTurns(4));
    }

    @Test
    void aTieIsADraw() {
        Scenario even = Scenario.dealt("aabb ccdd")
                .scoring(Scoring.MATCHES)
                .pick(0, 1, 2, 3)
                .miss(4, 6)
                .pick(4, 5, 6, 7);
        assertThat(even.standing().isDrawn()).isTrue();
        assertThat(even.standing().scores()).containsExactly(2, 2);
    }

    @Test
    void aTurnOfThreeOpensAllThreeEvenWhenTheFirstTwoDiffer() {
        Scenario triples = Scenario.dealt("aba bab", 3);
        assertThat(triples.pick(0, 1, 2).board()).isEqualTo("aba ###");
        assertThat(triples.after(500).pick(0, 2, 4).board()).isEqualTo(".#. #.#");
    }

    @Test
    void aloneAMismatchStaysUntilTheNextPickClosesIt() {
        assertThat(game.solo().pick(0, 1).after(60_000).board()).isEqualTo("ab# ###");
        assertThat(game.refuses(0, 1)).isTrue();
        assertThat(game.pick(4).board()).isEqualTo("### #b#");
    }

    @Test
    void aloneTheScoreIsTheTurnsAndTheStopwatchStartsAtTheFirstPick() {
        game.solo()
                .after(9_000)
                .pick(0)
                .after(2_000)
                .pick(1, 4, 1, 0, 5, 2)
                .after(1_500)
                .pick(3)
                .after(9_000);
        assertThat(game.view().seconds()).isEqualTo(3);
        assertThat(game.standing()).isEqualTo(Standing.wonBy(0, List.of(4)).afterTurns(4));
    }

    @Test
    void noTimeIsKeptWhileNothingCanChange() {
        assertThat(game.rules().ticksUntilChange(game.pick(0).state())).isEmpty();
        assertThat(game.rules().ticksUntilChange(game.pick(1).state())).hasValue(10);
    }
}
