package org.asobiba.app.tests.plugins;

import static org.assertj.core.api.Assertions.assertThat;

import org.asobiba.app.GameRegistry;
import org.asobiba.app.tests.App;
import org.asobiba.app.tests.GameDriver;
import org.asobiba.app.tests.InApp;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;

@ExtendWith(InApp.class)
class HiddenGameTest {
    @AfterEach
    void showAgain(App app) {
        app.run(() -> app.service(GameRegistry.class).setHidden("memory-solo", false));
    }

    @Test
    void aHiddenGameLeavesHomeButStillPlays(App app) {
        app.awaitWords("Memory Solo");
        app.keys("alt+f", "l");
        app.dialog("Plug-ins");
        app.click("Memory Solo");
        app.click("Close");
        app.awaitNoDialog();
        assertThat(app.get(() -> App.wordsIn(app.shell())))
                .contains("Memory Duel")
                .doesNotContain("Memory Solo");
        GameDriver game = app.play("memory-solo", 1);
        game.click(0);
        app.await("a move", () -> game.save().moves().size() == 1);
    }
}
