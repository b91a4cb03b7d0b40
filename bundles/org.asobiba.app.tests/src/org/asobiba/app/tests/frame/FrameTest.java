package org.asobiba.app.tests.frame;

import static org.assertj.core.api.Assertions.assertThat;

import org.asobiba.app.play.Phase;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(InApp.class)
class FrameTest {
    private static final String SOLO = "memory-solo";

    @Test
    void oneClickOnATileStartsItsGameWithLinesOnHowToPlay(App app) {
        app.click("Memory Solo");
        GameDriver game = app.game(SOLO);

        assertThat(game.phase()).isEqualTo(Phase.PLAYING);
        app.awaitWords(game.controller().offer().view().howToPlay().get());
    }

    @Test
    void pauseHidesTheBoardFromEyesClicksAndScreenReaders(App app) {
        GameDriver game = app.play(SOLO, 1);
        String firstCard = game.moveTo(0);
        app.keys("ctrl+p");
        game.await(Phase.PAUSED);

        assertThat(app.get(() -> game.controller().frame().board().grid())).isEmpty();
        app.xdotool(firstCard + " click 1");
        game.await(Phase.PLAYING);
        assertThat(game.save().moves()).isEmpty();
    }
}
