package org.asobiba.app.tests.concentration;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.session.Phase;
import org.eclipse.swt.widgets.Button;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each game from its first card to Play again, once by mouse and once by keys alone. */
@ExtendWith(InApp.class)
class WholeGameTest {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDuelIsPlayedToItsEnd(boolean byKeys, App app) {
        GameDriver game = Hand.smallGame(app, "memory-duel", "master=" + byKeys);
        Hand hand = new Hand(game, byKeys);
        hand.match();
        assertThat(game.status()).isEqualTo("A match! Go again.");
        hand.miss();
        hand.awaitTurn(0);
        hand.takeTheRest();

        game.await(Phase.OVER);
        List<Integer> cards = game.standing().scores();
        assertThat(game.save().moves()).anyMatch(move -> move.seat() == 1);
        assertThat(cards.get(0) + cards.get(1)).isEqualTo(8);
        app.awaitWords(Collections.max(cards) + " to " + Collections.min(cards));
        playAgain(hand);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aPartyOfThreeIsPlayedToItsEnd(boolean byKeys, App app) {
        GameDriver game = Hand.smallGame(app, "memory-party", "players=3", "first=3", "name-1=Aoi", "name-3=R&D");
        Hand hand = new Hand(game, byKeys);
        // A label shows a doubled ampersand as one.
        assertThat(game.status()).isEqualTo("R&&D: Pick a card.");
        hand.match();
        hand.miss();
        hand.awaitTurn(0);
        hand.takeTheRest();

        game.await(Phase.OVER);
        assertThat(game.standing().scores()).containsExactly(3, 0, 1);
        app.awaitWords("Aoi wins!");
        assertThat(game.cell(0)).endsWith("taken by R&D");
        playAgain(hand);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void soloIsPlayedToItsEndAndComparedWithPerfectMemory(boolean byKeys, App app) {
        GameDriver game = Hand.smallGame(app, "memory-solo", "characters=山🎴が&");
        Hand hand = new Hand(game, byKeys);
        hand.miss();
        assertThat(game.status()).isEqualTo("No match. Pick another card.");
        String deal = game.save().deal();
        hand.pick(deal.lastIndexOf(deal.charAt(0)), 0);
        hand.takeTheRest();

        game.await(Phase.OVER);
        assertThat(game.standing().scores()).containsExactly(5);
        app.awaitWords("Perfect memory takes 5.9 on average.");
        playAgain(hand);
    }

    private static void playAgain(Hand hand) {
        App app = hand.game().app();
        if (hand.byKeys()) {
            app.keys("ctrl+n");
        } else {
            // Beside Next level, the button has the shorter name.
            app.click(app.find(
                    Button.class, button -> List.of("Play again", "Again").contains(button.getText())));
        }
        hand.game().await(Phase.PLAYING);
        assertThat(hand.view().faceDown()).hasSize(8);
    }
}
