package org.asobiba.app.tests.akeome;

import static org.assertj.core.api.Assertions.assertThat;

import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.asobiba.session.Phase;
import org.junit.jupiter.api.Test;

@org.junit.jupiter.api.extension.ExtendWith(InApp.class)
class WholeGameTest {
    @Test
    void aGameRunsFromItsTitleToGameOverAndBackWithNoMouse(App app) {
        GameDriver game = app.play(Wells.AKEOME, 1, "tick-ms=20", "wave-ticks=4");
        game.await(Phase.READY);
        assertThat(Wells.view(game).well().balls()).isEmpty();

        app.keys("space");
        game.await(Phase.OVER);
        app.awaitWords("Nice try!");
        assertThat(game.grid().cells()).isEqualTo(80);

        app.keys("ctrl+n");
        game.await(Phase.READY);
        assertThat(Wells.view(game).well().balls()).isEmpty();
    }

    @Test
    void nothingOfACelebrationOrATraceReachesTheNextGame(App app) {
        GameDriver game = Wells.open(app, "12341234", "sweep-tick=100", "vanish-tick=101");
        app.keys("f", "d", "d", "d", "f", "d");
        Wells.awaitYears(game, 1);
        Wells.awaitLinks(game, 2);

        app.keys("ctrl+n");
        game.await(Phase.READY);
        Wells.awaitYears(game, 0);
        assertThat(game.save().moves()).isEmpty();
        assertThat(Wells.view(game).trace().linked()).isEmpty();
    }
}
