package org.asobiba.app.tests.concentration;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.concentration.model.PublicState;
import org.asobiba.session.Phase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Input that comes too fast, twice or out of turn, and games that are left half way. */
@ExtendWith(InApp.class)
class HastyInputTest {
    private static final String DUEL = "memory-duel";
    private static final String PARTY = "memory-party";
    private static final String SLOW_MISMATCH = "mismatch-ms=10000";

    /** Lets the window take every event sent so far, by sending one more whose effect can be seen. */
    private static void pause(GameDriver game) {
        game.app().keys("ctrl+p");
        game.await(Phase.PAUSED);
    }

    private static int cardBeside(int[] pair) {
        return pair[1] == 7 ? 6 : 7;
    }

    @Test
    void threeQuickClicksOpenOnlyTheTurnsTwoCards(App app) {
        Hand hand = new Hand(Hand.smallGame(app, PARTY, SLOW_MISMATCH), false);
        int[] odd = hand.pair(false);
        hand.game().click(odd[0], odd[1], cardBeside(odd));
        pause(hand.game());
        assertThat(hand.view().turn().open()).containsExactly(odd[0], odd[1]);
    }

    @Test
    void aSecondClickOnACardDoesNothing(App app) {
        GameDriver game = Hand.smallGame(app, "memory-solo");
        game.click(2, 2);
        pause(game);
        assertThat(game.save().moves()).hasSize(1);
        assertThat(game.view(PublicState.class).turn().picked()).containsExactly(2);
    }

    @Test
    void clicksAndKeysDuringTheComputersTurnPlayNothing(App app) {
        GameDriver game = Hand.smallGame(app, DUEL, "first=computer", "computer-pause-ms=5000");
        game.click(0, 1, 2);
        app.keys("space");
        pause(game);
        assertThat(game.save().moves()).noneMatch(move -> move.seat() == 0);
    }

    @Test
    void aKeyAndAClickAtOnceArePlayedInOrder(App app) {
        Hand hand = new Hand(Hand.smallGame(app, PARTY, SLOW_MISMATCH), false);
        int[] odd = hand.pair(false);
        app.keys("Home", "Prior");
        app.xdotool("key --delay 0 space " + hand.game().moveTo(odd[1])
                + " click --delay 0 1 sleep 0.02 key --delay 0 Down space");
        pause(hand.game());
        assertThat(hand.view().turn().open()).containsExactly(0, odd[1]);
    }

    @ParameterizedTest
    @ValueSource(strings = {SLOW_MISMATCH, "mismatch-ms=0"})
    void nothingOfAGameReachesTheNextWhileAMismatchShowsOrTheComputerIsDue(String mismatch, App app) {
        Hand hand = new Hand(Hand.smallGame(app, DUEL, mismatch, "computer-pause-ms=400"), false);
        hand.miss();
        String old = hand.game().save().playthrough().id();
        app.keys("ctrl+n");
        app.await(
                "a new game", () -> !old.equals(hand.game().save().playthrough().id()));
        App.sleep(Duration.ofMillis(500));
        assertThat(hand.game().save().moves()).isEmpty();
        assertThat(hand.game().status()).isEqualTo("Pick a card.");
    }

    @Test
    void aScreenReaderGetsTheFaceOfAnOpenCardAndOfNoOther(App app) {
        Hand hand = new Hand(Hand.smallGame(app, DUEL, "deck=colours"), false);
        hand.pick(5);
        String colour = List.of("red", "cyan", "yellow", "blue")
                .get(hand.game().save().deal().charAt(5) - 'a');
        assertThat(hand.game().cell(5)).startsWith("row 2, column 2, ").containsIgnoringCase(colour);
        assertThat(hand.view().faceDown())
                .hasSize(7)
                .allMatch(card -> hand.game().cell(card).matches("row \\d, column \\d, face down"));
    }

    @Test
    void aPartyThatNobodyPlaysPausesAfterTwoRoundsAndItsClockStands(App app) {
        GameDriver game = Hand.smallGame(app, PARTY, "clock=on", "clock-ms-1=250", "clock-ms-2=250");
        app.awaitWords("Start");
        assertThat(game.save().lastTick()).isZero();
        app.keys("space");
        game.await(Phase.PAUSED);
        assertThat(game.notice()).isEqualTo("Nobody was picking, so the game paused.");
        int tick = game.save().lastTick();
        App.sleep(Duration.ofMillis(200));
        assertThat(game.save().lastTick()).isEqualTo(tick);
        assertThat(game.standing().turns()).hasValue(4);
    }
}
