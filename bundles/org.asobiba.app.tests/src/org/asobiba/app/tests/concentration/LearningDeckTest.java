package org.asobiba.app.tests.concentration;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.asobiba.app.GameRegistry;
import org.asobiba.app.play.Navigator;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.concentration.model.deck.CardFace;
import org.asobiba.concentration.model.deck.Pair;
import org.asobiba.concentration.model.deck.PairDeck;
import org.asobiba.concentration.pictures.DeckStore;
import org.asobiba.core.Game;
import org.asobiba.core.save.SavedGame;
import org.asobiba.storage.Store;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

/** A deck of pairs, from the table to the page of what is known. */
@ExtendWith(InApp.class)
class LearningDeckTest {
    private static List<String> cells(GameDriver game) {
        return IntStream.range(0, 4).mapToObj(game::cell).toList();
    }

    @Test
    void aDeckThatACommandNamesWinsOverTheStoredOne(App app) {
        Game<?, ?, ?> solo = app.get(
                () -> app.service(GameRegistry.class).require("memory-solo").game());
        app.service(Store.class)
                .settings()
                .setOptions(solo, solo.sheet().defaults().withText(solo.sheet().option("pairs"), "animals"));
        GameDriver game = app.play("memory-solo", 1, "deck=letters");
        app.await("the letters", () -> game.save().options().get("deck").equals("letters"));
        assertThat(game.save().options()).containsEntry("pairs", "");
    }

    @Test
    void aSaveKeepsItsCardsAfterItsDeckIsDeleted(App app) {
        DeckStore.shared()
                .save(PairDeck.of(
                        "Pets",
                        List.of(
                                Pair.of(CardFace.of("cat"), CardFace.of("猫").withReading("ねこ")),
                                Pair.of(CardFace.of("dog"), CardFace.of("犬")))));
        GameDriver game = app.play("memory-solo", 1, "rows=2", "columns=2", "face-up=true", "pictures=Pets");
        app.await("the faces", () -> cells(game).toString().contains("猫, ねこ"));
        List<String> before = cells(game);
        SavedGame saved = game.save();
        DeckStore.shared().remove("Pets");

        app.play("memory-solo", 2, "rows=2", "columns=2", "pictures=");
        app.run(() -> app.service(Navigator.class).open(saved));
        app.await("the save", () -> game.save().playthrough().equals(saved.playthrough()));
        app.click("Resume");
        app.await("the same faces", () -> cells(game).equals(before));
    }

    @Test
    void anAvoidableMissShowsOnTheProgressPage(App app) {
        GameDriver game = Hand.smallGame(app, "memory-solo", "pairs=upper-lower", "face-up=true");
        Hand hand = new Hand(game, false);
        hand.miss();
        app.click("Progress");
        app.dialog("Progress: A and a");
        app.awaitWords("0 known, 1 to practise, 25 not tried yet");
        app.click("Practise weak pairs");
        app.awaitNoDialog();
        app.await("a practice game", () -> "true".equals(game.save().options().get("practice")));
    }
}
