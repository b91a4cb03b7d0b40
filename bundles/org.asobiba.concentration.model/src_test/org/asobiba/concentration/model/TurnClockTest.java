package org.asobiba.concentration.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class TurnClockTest {
    private final Scenario game = Scenario.dealt("aabb ccdd").limits(5_000, 5_000);

    @Test
    void itRestartsAtEachPick() {
        assertThat(game.after(4_950).millisLeft()).isEqualTo(50);
        assertThat(game.pick(0).millisLeft()).isEqualTo(5_000);
        assertThat(game.after(3_000).pick(1).millisLeft()).isEqualTo(5_000);
    }

    @Test
    void itStandsStillWhileAMismatchShows() {
        assertThat(game.pick(0, 2).after(450).millisLeft()).isEqualTo(5_000);
        assertThat(game.after(50 + 100).millisLeft()).isEqualTo(4_900);
    }

    @Test
    void whenItRunsOutOpenCardsCloseAndTheTurnPasses() {
        assertThat(game.pick(0).after(5_000).board()).isEqualTo("#### ####");
        assertThat(game.events())
                .containsExactly(
                        new CardEvent.Opened(0, 0, 0),
                        new CardEvent.TimeLow(0),
                        new CardEvent.TimedOut(0),
                        new CardEvent.Closed(List.of(0)),
                        new CardEvent.TurnPassed(1));
        assertThat(game.view().turn()).isEqualTo(new Turn(1, List.of(), Turn.Phase.AFTER_TIMEOUT));
    }

    @Test
    void itAlsoClosesAMismatchThatWaitedForAPick() {
        assertThat(game.mismatchWaitsForAPick().pick(0, 2).after(5_000).board()).isEqualTo("#### ####");
        assertThat(game.seat()).isZero();
    }

    @Test
    void eachPlayerHasTheirOwnLimitOrNone() {
        game.limits(1_000, 3_000, 0);
        assertThat(game.after(1_000).millisLeft()).isEqualTo(3_000);
        assertThat(game.after(60_000).seat()).isEqualTo(2);
        assertThat(game.view().clock()).isEmpty();
    }

    @Test
    void theLimitShrinksOnlyForWhoeverTakesAPairAndStopsAtItsBound() {
        game.limitChange(-2_000, 2_000, 9_000);
        assertThat(game.pick(0, 1).millisLeft()).isEqualTo(3_000);
        assertThat(game.pick(2, 3).millisLeft()).isEqualTo(2_000);
        assertThat(game.miss(4, 6).millisLeft()).isEqualTo(5_000);
    }

    @Test
    void theLimitGrowsUpToItsBound() {
        game.limitChange(1_500, 1_000, 7_000);
        assertThat(game.pick(0, 1).millisLeft()).isEqualTo(6_500);
        assertThat(game.pick(2, 3).millisLeft()).isEqualTo(7_000);
    }

    @Test
    void aLimitBeyondItsBoundIsLeftAlone() {
        assertThat(game.limitChange(1_000, 1_000, 3_000).pick(0, 1).millisLeft())
                .isEqualTo(5_000);
    }

    @Test
    void aLimitBetweenTwoTicksIsRoundedUp() {
        assertThat(game.limits(260, 260).after(250).seat()).isZero();
        assertThat(game.after(50).seat()).isOne();
    }

    @Test
    void twoRoundsWithoutAPickAskForAPauseEachTime() {
        game.limits(1_000, 1_000, 1_000);
        assertThat(game.after(5_950).events()).doesNotContain(new CardEvent.Deserted());
        assertThat(game.after(50).events()).endsWith(new CardEvent.Deserted());
        assertThat(game.after(6_000).events())
                .filteredOn(CardEvent.Deserted.class::isInstance)
                .hasSize(2);
    }

    @Test
    void aTurnWithAPickIsNotIdleEvenIfItRunsOut() {
        game.after(15_000).pick(0).after(20_000);
        assertThat(game.events()).doesNotContain(new CardEvent.Deserted());
        assertThat(game.after(5_000).events()).endsWith(new CardEvent.Deserted());
    }
}
