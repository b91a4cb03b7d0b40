package org.asobiba.concentration.model;

import static org.assertj.core.api.Assertions.assertThat;

import org.asobiba.core.Dice;
import org.junit.jupiter.api.Test;

class SlotBotTest {
    private final Scenario game = Scenario.dealt("abcd abcd");

    private SlotBot watching(int slots) {
        SlotBot bot = new SlotBot(slots, new Dice(1));
        game.watchedBy(bot);
        return bot;
    }

    @Test
    void itStoresTheSecondCardBeforeTheFirst() {
        SlotBot bot = watching(1);
        assertThat(game.miss(0, 1).choicesOf(bot)).containsExactlyInAnyOrder(0, 2, 3, 4, 5, 6, 7);
    }

    @Test
    void itNeverEvicts() {
        SlotBot bot = watching(2);
        assertThat(game.miss(0, 1).miss(4, 5).choicesOf(bot)).containsExactlyInAnyOrder(2, 3, 4, 5, 6, 7);
    }

    @Test
    void aCardSeenTwiceTakesOneSlot() {
        SlotBot bot = watching(3);
        assertThat(game.miss(0, 1).miss(2, 1).choicesOf(bot)).containsExactlyInAnyOrder(3, 4, 5, 6, 7);
    }

    @Test
    void aTakenCardFreesItsSlot() {
        SlotBot bot = watching(2);
        assertThat(game.miss(0, 1).pick(0, 4).miss(2, 3).choicesOf(bot)).containsExactlyInAnyOrder(2, 5, 6, 7);
    }

    @Test
    void itTakesAPairThatItRemembers() {
        SlotBot bot = watching(4);
        game.miss(0, 1).miss(2, 5);
        game.pick(game.choiceOf(bot)).pick(game.choiceOf(bot));
        assertThat(game.board()).isEqualTo("#.## #.##");
    }

    @Test
    void itCompletesANewCardFromMemoryOrElseOpensAnotherUnknownOne() {
        SlotBot bot = watching(4);
        assertThat(game.miss(0, 1).pick(4).choicesOf(bot)).containsExactly(0);
        assertThat(game.pick(0, 2).choicesOf(bot)).containsExactlyInAnyOrder(3, 5, 6, 7);
    }

    @Test
    void itRemembersACardThatTheClockClosed() {
        SlotBot bot = watching(4);
        assertThat(game.limits(1_000, 0).pick(0).after(1_000).pick(4).choicesOf(bot))
                .containsExactly(0);
    }

    @Test
    void itStartsAMatchBesideAnOpenMismatchWithTheCardThatIsFaceDown() {
        SlotBot bot = watching(52);
        assertThat(game.solo().pick(0, 1, 2, 4).choicesOf(bot)).containsExactly(0);
        assertThat(game.pick(0).choicesOf(bot)).containsExactly(4);
    }

    @Test
    void withTriplesItOpensKnownCardsOnlyWhenTheyFinishTheMatch() {
        SlotBot bot = new SlotBot(52, new Dice(1));
        Scenario triples = Scenario.dealt("abc abc abc", 3).watchedBy(bot);
        assertThat(triples.miss(0, 1, 2).pick(3).choicesOf(bot)).containsExactlyInAnyOrder(4, 5, 6, 7, 8);
        assertThat(triples.pick(6).choicesOf(bot)).containsExactly(0);
    }
}
