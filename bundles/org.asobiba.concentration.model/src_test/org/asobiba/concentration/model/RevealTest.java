package org.asobiba.concentration.model;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.asobiba.core.Dice;
import org.junit.jupiter.api.Test;

class RevealTest {
    private static final Reveal TWO_SECONDS = new Reveal(Duration.ofSeconds(2), false);

    @Test
    void aPreviewShowsEveryFaceAndTakesNoPickUntilItEnds() {
        Scenario game = Scenario.dealt("ab ba").revealing(TWO_SECONDS).after(1_950);
        assertThat(game.view().revealed()).containsExactly(0, 1, 1, 0);
        assertThat(game.refuses(0, 0)).isTrue();
        assertThat(game.after(50).view().revealed()).isEmpty();
        assertThat(game.events()).containsExactly(new CardEvent.PreviewEnded());
        assertThat(game.pick(0).board()).isEqualTo("a# ##");
    }

    @Test
    void afterAPreviewNothingInTheViewTellsOneDealFromAnother() {
        assertThat(Scenario.dealt("ab ba").revealing(TWO_SECONDS).after(2_000).view())
                .isEqualTo(Scenario.dealt("aa bb")
                        .revealing(TWO_SECONDS)
                        .after(2_000)
                        .view());
    }

    @Test
    void neitherTheTurnClockNorTheStopwatchRunsDuringAPreview() {
        Scenario timed = Scenario.dealt("ab ba")
                .limits(1_000, 1_000)
                .startedBy(1)
                .revealing(TWO_SECONDS)
                .after(2_000);
        assertThat(timed.seat()).isOne();
        assertThat(timed.millisLeft()).isEqualTo(1_000);
        assertThat(Scenario.dealt("ab ba")
                        .solo()
                        .revealing(TWO_SECONDS)
                        .after(5_000)
                        .view()
                        .seconds())
                .isZero();
    }

    @Test
    void cardsThatAreFaceUpThroughoutAreStillPickedAndMissed() {
        Scenario game = Scenario.dealt("ab ba").revealing(Reveal.ALWAYS).miss(0, 1);
        assertThat(game.seat()).isOne();
        assertThat(game.view().revealed()).containsExactly(0, 1, 1, 0);
        assertThat(game.pick(0, 3, 1, 2).standing().scores()).containsExactly(0, 4);
    }

    @Test
    void aComputerLearnsNothingFromCardsThatNobodyPicked() {
        for (Reveal reveal : new Reveal[] {TWO_SECONDS, Reveal.ALWAYS}) {
            SlotBot bot = new SlotBot(BoardSpec.MAX_CARDS, new Dice(1));
            Scenario game =
                    Scenario.dealt("abc abc").revealing(reveal).watchedBy(bot).after(2_000);
            assertThat(game.pick(0).choicesOf(bot)).containsExactlyInAnyOrder(1, 2, 3, 4, 5);
        }
    }
}
