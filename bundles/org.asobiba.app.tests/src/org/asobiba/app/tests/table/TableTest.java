package org.asobiba.app.tests.table;

import static org.assertj.core.api.Assertions.assertThat;

import org.asobiba.app.play.Navigator;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.Autoplay;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.core.save.SavedGame;
import org.asobiba.session.Phase;
import org.asobiba.session.Seat;
import org.asobiba.storage.PersonId;
import org.asobiba.storage.Store;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(InApp.class)
class TableTest {
    private static final String PARTY = "memory-party";

    @Test
    void aPartyIsSetByTappingEndsOnAPodiumAndRotatesForTheRematch(App app) {
        PersonId jo = app.service(Store.class).people().add("Jo & Co").id();
        app.click("Memory Party");
        app.awaitWords("At the table");
        app.click("Jo && Co");
        app.click("Chick");
        app.click("Heart");
        app.click("Start");

        GameDriver game = app.game(PARTY);
        assertThat(game.scores()).contains("Player 1", "Jo & Co", "Chick");
        assertThat(game.grid().cells()).isEqualTo(4);
        Autoplay.toTheEnd(game);
        assertThat(game.scores()).contains("place 1: ");

        app.keys("ctrl+w");
        app.click("Memory Party");
        app.awaitWords("At the table");
        app.keys("space");
        assertThat(app.game(PARTY).session().seats())
                .startsWith(new Seat.Human(jo))
                .hasSize(3);
    }

    @Test
    void aGameForOneReachesTheTableFromItsPanelAndWaitsUnderIt(App app) {
        GameDriver game = Autoplay.started(app.play("akeome", 1));
        SavedGame before = game.save();
        app.keys("ctrl+l");
        app.awaitWords("More options");
        assertThat(game.phase()).isEqualTo(Phase.PAUSED);
        app.click("Back");
        assertThat(app.game("akeome").save().playthrough()).isEqualTo(before.playthrough());
    }

    @Test
    void aGoodResultGivesStarsAndAStickerAndOffersTheNextStep(App app) {
        GameDriver game = app.play("memory-solo", 71, "level=cards-4");
        String deal = game.save().deal();
        game.click(deal.indexOf('a'), deal.lastIndexOf('a'), deal.indexOf('b'), deal.lastIndexOf('b'));
        game.await(Phase.OVER);
        assertThat(game.scores()).contains("3 stars", "a new sticker");
        app.click("Next level");
        game.await(Phase.PLAYING);
        assertThat(game.save().deal().length()).isGreaterThan(4);
    }

    @Test
    void twoPeopleAtReversiAreShownNoLevel(App app) {
        app.play("reversi-classic", 1, "opponent=person");
        app.click("Players");
        app.awaitWords("At the table");
        assertThat(app.get(() -> App.wordsIn(app.shell()))).doesNotContain("Level");
    }

    @Test
    void anotherPersonHasTheirOwnTabs(App app) {
        GameDriver game = app.play("memory-solo", 1);
        game.click(0);
        app.await("the pick", () -> !game.save().moves().isEmpty());
        Store store = app.service(Store.class);
        store.people().choose(store.people().add("Jo").id());
        app.await(
                "the tab to close",
                () -> app.service(Navigator.class).openGames().isEmpty());
        assertThat(store.saves().hasGameInProgress("memory-solo")).isFalse();
        assertThat(store.saves(PersonId.FIRST).hasGameInProgress("memory-solo")).isTrue();
    }
}
